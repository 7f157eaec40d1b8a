/* The VIC-II must see the tiles, on a boundary of 64 bytes, and ld65's stock configurations can
 * place nothing exactly. So they are linked at the program's very start, with enough room after
 * them that art_load.c can move them up to their place. See art_data.h. */
#include <art_home.h>

#ifdef ART_ADDRESS
#if ART_ADDRESS % 64 || ART_ADDRESS % 0x4000 + ART_TILES * 64L > 0x4000
#error "ART_ADDRESS must be a multiple of 64, with room for the art in its VIC bank"
#endif
#define ART_HOME ART_ADDRESS
#define ART_ROOM 0
#else
/* From $1000 to $1FFF the chip sees the character ROM. */
#if ART_LOWEST_HOME + ART_TILES * 64 <= 0x1000
#define ART_HOME ART_LOWEST_HOME
#else
#define ART_HOME 0x2000
#endif
#define ART_ROOM (ART_HOME - ART_EARLIEST_LINK)
#endif

uint8_t *const loom_art_home = (uint8_t *)ART_HOME;
const uint8_t loom_art_first_tile = (uint8_t)(ART_HOME / 64);

/* Styles make every update slower, so only multicolour art links them. */
void (*const loom_art_set_style)(uint8_t, uint8_t) =
#if ART_STYLES
    sprites_set_style;
#else
    0;
#endif

#ifndef ART_ADDRESS
/* clang-format off */
#pragma rodata-name("LOWCODE")
/* clang-format on */
#endif
