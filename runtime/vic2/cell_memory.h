/* Where the VIC-II keeps its colours; see cell_screen.h. */
#ifndef CELL_MEMORY_H
#define CELL_MEMORY_H

#include <stdint.h>

#define CELL_COLORS ((uint8_t *)0xd800)
#define CELL_SET_PAPER(color) (*(uint8_t *)0xd020 = *(uint8_t *)0xd021 = (color))

#endif
