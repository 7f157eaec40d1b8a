/* Quadrant objects: 4 by 4 pseudo-pixels, drawn with the ROM's 2 by 2 block characters. They merge
 * with block graphics and each other, and give back what they covered. */
#ifndef SPRITELOOM_QUADRANTS_H
#define SPRITELOOM_QUADRANTS_H

#include <stdint.h>

/* Both can be set with -D. objects.inc has the same defaults. */
#if !defined(SPRITES_MAX) && defined(SPRITELOOM_PET_4K)
#define SPRITES_MAX 8
#elif !defined(SPRITES_MAX)
#define SPRITES_MAX 16
#endif
#ifndef SPRITES_SHAPES
#define SPRITES_SHAPES 16
#endif

#define SPRITES_PER_LINE SPRITES_MAX
#define SPRITES_WIDTH 16
#define SPRITES_HEIGHT 16
#define SPRITES_STEP_X 4
#define SPRITES_STEP_Y 4
#define SPRITES_RESTORES 1
#define SPRITES_EXTENDS 0
#define SPRITES_ORIGIN_X 0
#define SPRITES_ORIGIN_Y 0

/* Bit 3 of a row is its left pixel: 6, 9, 9, 6 is a ring. Shapes are solid until they are defined,
 * and objects that wear one change with it at the next update. */
void sprites_define_shape(uint8_t shape, uint8_t row0, uint8_t row1, uint8_t row2, uint8_t row3);

#include <spriteloom_place.h>

#endif
