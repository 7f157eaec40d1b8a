/* Where the VIC-II keeps its colours; see cell_screen.h. */
#ifndef CELL_MEMORY_H
#define CELL_MEMORY_H

#include <stdint.h>

#define VIC_MEMORY (*(uint8_t *)0xd018) /* screen in the high nibble, character set in bits 1-3 */
#define VIC_BANK (*(uint8_t *)0xdd00)   /* bits 0-1, inverted */

/* The ROM's mixed-case set is at $1800 in banks 0 and 2. */
#define CELL_MIXED_CASE ((VIC_MEMORY & 0x0e) == 0x06 && (VIC_BANK & 1))

#define CELL_COLORS ((uint8_t *)0xd800)
#define CELL_SET_PAPER(color) (*(uint8_t *)0xd020 = *(uint8_t *)0xd021 = (color))

#endif
