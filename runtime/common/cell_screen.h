/* What the text calls need of a machine whose screen is in memory, row after row. The machine's
 * cell_memory.h defines CELL_COLORS and CELL_SET_PAPER(color). */
#ifndef CELL_SCREEN_H
#define CELL_SCREEN_H

#include <cell_memory.h>
#include <spriteloom/text.h>

#define CELL_EXISTS(column, row) ((column) < TEXT_COLUMNS && (row) < TEXT_ROWS)
#define CELL_OFFSET(column, row) ((uint16_t)(row)*TEXT_COLUMNS + (column))

/* The first cell of the screen that shows now. */
uint8_t *loom_cell_screen(void);

/* What a cell must hold to show a character. */
uint8_t loom_cell_code(char character);

#endif
