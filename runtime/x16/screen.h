/* The KERNAL's text screen. Linking any part of this switches it to 40 by 30 before main. */
#ifndef SCREEN_H
#define SCREEN_H

#include <spriteloom/text.h>
#include <vera.h>

#define CELL_EXISTS(column, row) ((column) < TEXT_COLUMNS && (row) < TEXT_ROWS)
#define CELL_ADDRESS(column, row) (VRAM_TEXT + ((uint16_t)(row) << 8) + (uint8_t)((column) << 1))

/* The background's colour, in the high nibble as a cell has it. */
extern uint8_t loom_paper;

#define INK_THAT_SHOWS (loom_paper == SPRITELOOM_WHITE << 4 ? SPRITELOOM_BLACK : SPRITELOOM_WHITE)

/* What a cell must hold to show a character. */
uint8_t loom_cell_code(char character);

#endif
