/* The VIC sees only the machine's own RAM, so the tiles are linked at the program's very start,
 * with enough room after them that art_load.c can make a character set there. See art_data.h. */
#include <art_home.h>

/* clang-format off */
#pragma rodata-name("LOWCODE")
/* clang-format on */
#define ART_ROOM (ART_HOME - ART_EARLIEST_LINK)
