/* The cell layer: a sprite is one character of the text screen. Programs include <spriteloom.h>;
 * a target's spriteloom_target.h includes this where SPRITELOOM_CELL_LAYER is defined. */
#ifndef SPRITELOOM_CELL_LAYER_H
#define SPRITELOOM_CELL_LAYER_H

#include <spriteloom_cells.h>
#include <stdint.h>

#ifndef SPRITES_MAX
#define SPRITES_MAX 16
#endif
#if SPRITES_MAX < 1 || SPRITES_MAX > 64
#error "SPRITES_MAX must be 1 to 64"
#endif

#define SPRITES_PER_LINE SPRITES_MAX
#define SPRITES_WIDTH 8
#define SPRITES_HEIGHT 8
#define SPRITES_STEP_X 8
#define SPRITES_STEP_Y 8
#define SPRITES_RESTORES 0
#define SPRITES_EXTENDS 0
#define SPRITES_ORIGIN_X 0
#define SPRITES_ORIGIN_Y 0

/* sprites_set_shape takes a character. This takes what the screen itself holds, so that it reaches
 * the machine's graphics characters and those that a program has redefined. */
void sprites_set_screen_code(uint8_t n, uint8_t code);

#include <spriteloom_place.h>

#endif
