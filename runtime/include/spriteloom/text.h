/* Text on the machine's character screen, and colour names that mean the same everywhere.
 *
 * The screen has TEXT_COLUMNS by TEXT_ROWS cells; a write outside it does nothing. Characters are
 * as the compiler spells them, so 'A' and "Score" show as written on every machine. Every target
 * has the letters, the digits, and the ASCII signs from space to '?'.
 *
 * SPRITELOOM_BLACK, _WHITE, _RED, _CYAN, _PURPLE, _GREEN, _BLUE and _YELLOW serve for text and for
 * sprites. A colour may also be the machine's own number. */
#ifndef SPRITELOOM_TEXT_H
#define SPRITELOOM_TEXT_H

#include <spriteloom_cells.h>
#include <stdint.h>

/* Blanks every cell, gives it the colour `ink`, and makes background and border `paper`. */
void text_clear(uint8_t ink, uint8_t paper);

/* Keeps the cell's colour. */
void text_put_char(uint8_t column, uint8_t row, char ascii);

/* Does nothing where TEXT_COLOR_PER_CELL is 0. */
void text_put_color(uint8_t column, uint8_t row, uint8_t color);

/* Stops at the end of the row. */
void text_print(uint8_t column, uint8_t row, const char *string);

#endif
