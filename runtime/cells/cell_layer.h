/* The inside of the cell layer, and what it asks of a machine.
 *
 * A cell is known by its number, row * CELL_STRIDE + column, in two bytes. The machine has a
 * cell_writes.h with the macros below; where its screen is plain memory, that includes
 * <cell_writes_memory.h> for the last four. `low` and `high` are static byte variables, and `code`
 * and `color` byte expressions.
 *
 *     CELL_STRIDE                   how far apart the numbers of two rows are
 *     CELL_SOLID                    the screen code of a filled cell
 *     CELL_INK()                    a colour that shows on the present background
 *     CELL_START(), CELL_STOP()     the machine's part of sprites_begin and sprites_end
 *     CELL_OPEN(), CELL_CLOSE()     around one update's writes
 *     CELL_PUT(low, high, code)     writes a screen code
 *     CELL_PAINT(low, high, color)  colours the cell just written, if cells have colours; may
 *                                   change `high`
 *
 * It may also number its cells from another start, which is asked for at each update:
 *
 *     CELL_FIRST(), CELL_NOWHERE    the first cell's number, and a high byte that no cell has
 *
 * Its text_clear must call CELL_CLEARED(), of <cell_cleared.h>.
 *
 * From CELL_OPEN to CELL_CLOSE, the layer holds cc65's ptr3, ptr4, tmp2 and tmp3.
 *
 * The layer never reads the screen, and an update makes at most 2 * SPRITES_MAX puts. So a machine
 * may queue them, in order, and send them in the vertical blank after CELL_CLOSE. */
#ifndef CELL_LAYER_H
#define CELL_LAYER_H

#include <check_index.h>
#include <spriteloom/sprites.h>

#include <cell_cleared.h>
#include <cell_writes.h>

#ifndef CELL_FIRST
#define CELL_FIRST() 0
#define CELL_NOWHERE 0xff
#endif

/* A sprite is hidden by putting HIDDEN in the most significant byte of its y. */
#define HIDDEN 0xff
#if LOOM_TALL
#define TOP_OF_Y loom_y_high
#else
#define TOP_OF_Y loom_y
#endif

/* What a cell must hold to show a character; the machine's text calls have it too. */
uint8_t loom_cell_code(char character); /* NOLINT(readability-redundant-declaration) */

extern uint8_t loom_count, loom_background;
extern char loom_background_character;
extern uint16_t loom_first_cell; /* what CELL_FIRST last said */
extern uint8_t loom_code[SPRITES_MAX], loom_color[SPRITES_MAX];

/* Not 0 for a sprite whose code or colour is newer than the screen. */
extern uint8_t loom_restyled[SPRITES_MAX];

#endif
