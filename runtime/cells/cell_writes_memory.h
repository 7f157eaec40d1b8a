/* The cell writes of cell_layer.h, for a 6502 whose screen is in memory as cell_screen.h says.
 * A cell's number is its address, and its two bytes lie side by side in the zero page. */
#ifndef CELL_WRITES_MEMORY_H
#define CELL_WRITES_MEMORY_H

#include <cell_screen.h>

#define CELL_FIRST() ((uint16_t)loom_cell_screen())
#define CELL_NOWHERE 0

#define CELL_PUT(low, high, code) (__A__ = (code), __asm__("ldy #0"), __asm__("sta (%v),y", low))

/* Colours lie a whole number of pages from their cells. */
#if TEXT_COLOR_PER_CELL
extern uint8_t loom_color_pages;
#define CELL_OPEN() (loom_color_pages = (uint8_t)(((uint16_t)CELL_COLORS - loom_first_cell) >> 8))
#define CELL_PAINT(low, high, color) ((high) += loom_color_pages, CELL_PUT(low, high, color))
#else
#define CELL_OPEN()
#endif
#define CELL_CLOSE()

#endif
