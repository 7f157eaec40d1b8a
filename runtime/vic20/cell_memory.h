/* Where the VIC keeps its colours; see cell_screen.h. */
#ifndef CELL_MEMORY_H
#define CELL_MEMORY_H

#include <stdint.h>

#define VIC_COLUMNS (*(uint8_t *)0x9002) /* bit 7 is bit 9 of the screen's address */
#define VIC_MEMORY (*(uint8_t *)0x9005)  /* the character set is in the low nibble */
#define VIC_COLORS (*(uint8_t *)0x900f)  /* background in the high nibble, border in bits 0-2 */
#define VIC_NOT_REVERSED 0x08            /* in VIC_COLORS */

/* The character set that has both cases: the ROM's, or the copy of it that holds converted art. */
extern uint8_t loom_mixed_case_set;
#define CELL_MIXED_CASE ((uint8_t)(VIC_MEMORY & 0x0f) == loom_mixed_case_set)
/* Not with ?:, which the newest cc65 drops from the base of a subscript. */
#define CELL_COLORS ((uint8_t *)0x9400 + ((uint16_t)(VIC_COLUMNS & 0x80) << 2))
#define CELL_SET_PAPER(color)                                                                      \
    (VIC_COLORS = (uint8_t)((color) << 4) | VIC_NOT_REVERSED | ((color)&7))

#endif
