/* The Commander X16. Programs include <spriteloom.h>. */
#ifndef SPRITELOOM_TARGET_H
#define SPRITELOOM_TARGET_H

#include <stdint.h>

#define SPRITELOOM_X16 1
#define RASTER_LIST 0

#ifdef SPRITELOOM_CELL_LAYER
#include <spriteloom_cell_layer.h>
#else

#ifndef SPRITES_MAX
#define SPRITES_MAX 128
#endif
#if SPRITES_MAX < 1 || SPRITES_MAX > 128
#error "SPRITES_MAX must be 1 to 128"
#endif

#define SPRITES_PER_LINE 34
#define SPRITES_WIDTH 16
#define SPRITES_HEIGHT 16
#define SPRITES_STEP_X 1
#define SPRITES_STEP_Y 1
#define SPRITES_RESTORES 1
#define SPRITES_EXTENDS 0
#define SPRITES_ORIGIN_X 16
#define SPRITES_ORIGIN_Y 16

/* A shape is in VERA's own format: four bits a pixel, the left one in the high nibble. 0 is
 * transparent, and SPRITES_INK is the colour of the sprite that wears it. The first sprites_begin
 * makes shape 0 solid, unless it has been loaded. */
#define SPRITES_INK 15
#define SPRITES_SHAPE_BYTES 128
#define SPRITES_SHAPES 224
void sprites_load_shape(uint8_t shape, const uint8_t *pixels);

/* A sprite's style is any sum of these; it starts as 0. */
#define SPRITES_FLIP_X 0x01
#define SPRITES_FLIP_Y 0x02
void sprites_set_style(uint8_t n, uint8_t style);

#include <spriteloom_place.h>

#ifdef SPRITELOOM_DEBUG
extern uint8_t loom_placing;
#endif
#pragma zpsym("loom_placing")

/* VERA's x has ten bits, so the high byte is checked, but only when it changes. */
void loom_cross_placed(uint8_t high_change);
#undef LOOM_PLACE_X
/* clang-format off */
#define LOOM_PLACE_X(x)                                                                            \
    (LOOM_PLACE_LOW(x, loom_x), __asm__("eor %v,y", loom_x_high),                                  \
     __AX__ & 0xff ? loom_cross_placed(__A__) : (void)0)
/* clang-format on */

#endif
#endif
