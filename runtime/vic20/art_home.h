/* The range in which the LOWCODE segment may start; art_link.s checks it. */
#define ART_EARLIEST_LINK 0x1201
#define ART_LOWEST_HOME 0x1400

/* The character set is there: the ROM's text, a solid cell, and then the tiles. */
#define ART_SOLID_CODE 96
#define ART_FIRST_CODE 97
#define ART_HOME (ART_LOWEST_HOME + 8 * ART_FIRST_CODE)
