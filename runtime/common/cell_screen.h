/* What the text calls need of a machine whose screen is in memory, row after row. The machine's
 * cell_memory.h defines CELL_SET_PAPER(color), and CELL_COLORS if cells have colours. */
#ifndef CELL_SCREEN_H
#define CELL_SCREEN_H

#include <cell_memory.h>
#include <spriteloom/text.h>

#ifdef SPRITELOOM_CELL_LAYER
#include <cell_cleared.h>
#endif

#define CELL_EXISTS(column, row) ((column) < TEXT_COLUMNS && (row) < TEXT_ROWS)
#define CELL_OFFSET(column, row) ((uint16_t)(row)*TEXT_COLUMNS + (column))

/* A layer that keeps what its sprites cover defines these two, to have text go there. */
#ifndef CELL_AT
#define CELL_AT(row_start, column, row) ((row_start)[column])
#endif
#ifndef CELL_CLEARED
#define CELL_CLEARED()
#endif

/* The first cell of the screen that shows now. */
uint8_t *loom_cell_screen(void);

/* What a cell must hold to show a character. */
uint8_t loom_cell_code(char character);

#endif
