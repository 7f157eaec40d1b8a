/* Sprites that are GTIA's players. Programs include <spriteloom.h>. */
#ifndef SPRITELOOM_PLAYERS_H
#define SPRITELOOM_PLAYERS_H

#include <stdint.h>

/* These three may be set with -D. engine.inc has the same defaults. */
#ifndef SPRITES_MAX
#define SPRITES_MAX 16
#endif
#ifndef SPRITES_HEIGHT
#define SPRITES_HEIGHT 16
#endif
#ifndef SPRITES_SHAPES
#define SPRITES_SHAPES 48
#endif
#if SPRITES_MAX < 1 || SPRITES_MAX > 32 || SPRITES_HEIGHT < 8 || SPRITES_HEIGHT > 16
#error "On the Atari, SPRITES_MAX is 1 to 32 and SPRITES_HEIGHT is 8 to 16"
#endif
#if SPRITES_SHAPES < 1 || SPRITES_SHAPES > 256
#error "SPRITES_SHAPES is 1 to 256"
#endif

/* A stage pixel is one of text: half a colour clock wide. A y is the number of a scanline. */
#define SPRITES_PER_LINE 4
#define SPRITES_WIDTH 16
#define SPRITES_STEP_X 2
#define SPRITES_STEP_Y 1
#define SPRITES_RESTORES 1
#define SPRITES_EXTENDS 0
#define SPRITES_ORIGIN_X 96
#define SPRITES_ORIGIN_Y 32

/* Copies SPRITES_HEIGHT bytes, the top row first and bit 7 leftmost, into a shape below
 * SPRITES_SHAPES. It shows from the next update. Shape 0 starts solid. */
void sprites_load_shape(uint8_t shape, const uint8_t *rows);

/* An update notices a new display list by its address. Call this after changing the modes or the
 * order of the one in use. */
void sprites_follow_screen(void);

#include <spriteloom_place.h>

#endif
