/* The character screen. A cell holds an ASCII code, plus CELL_REVERSED to swap ink and paper. */
#ifndef CELL_MEMORY_H
#define CELL_MEMORY_H

#include <spriteloom_cells.h>
#include <stdint.h>

#define CELL_COUNT (TEXT_COLUMNS * TEXT_ROWS)
#define CELL_REVERSED 0x80

extern uint8_t loom_cell_codes[CELL_COUNT], loom_cell_colors[CELL_COUNT], loom_paper;

#define CELL_COLORS loom_cell_colors
#define CELL_SET_PAPER(color) (loom_paper = (color))

#endif
