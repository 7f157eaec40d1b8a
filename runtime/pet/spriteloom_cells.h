/* The PET's character screen. Programs include <spriteloom/text.h>. */
#ifndef SPRITELOOM_CELLS_H
#define SPRITELOOM_CELLS_H

#include <stdint.h>

/* --model 8032 makes it 80. machine.inc has the same default. */
#ifndef TEXT_COLUMNS
#define TEXT_COLUMNS 40
#endif
#define TEXT_ROWS 25
#define TEXT_COLOR_PER_CELL 0

/* The screen has one colour, and ignores these. */
#include <spriteloom_cbm_colors.h>

/* text_put_char for any screen code, such as a block graphic. Unlike a plain store, it is safe
 * under an object. */
void text_put_screen_code(uint8_t column, uint8_t row, uint8_t code);

#endif
