/* The NES's hardware sprites. Programs include <spriteloom.h>. */
#ifndef SPRITELOOM_OAM_H
#define SPRITELOOM_OAM_H

#include <spriteloom_place.h>

/* Build with a smaller -D SPRITES_MAX for a smaller, faster update. oam.inc has the same default.
 */
#ifndef SPRITES_MAX
#define SPRITES_MAX 64
#endif

#define SPRITES_PER_LINE 8
#define SPRITES_WIDTH 8
#define SPRITES_HEIGHT 8
#define SPRITES_STEP_X 1
#define SPRITES_STEP_Y 1
#define SPRITES_RESTORES 1
#define SPRITES_EXTENDS 0
/* Stage positions are OAM's own, in which y is one less than the scanline. */
#define SPRITES_ORIGIN_X 0
#define SPRITES_ORIGIN_Y 7

/* A sprite's style is any sum of these; it starts as 0. */
#define SPRITES_BEHIND 0x20
#define SPRITES_FLIP_X 0x40
#define SPRITES_FLIP_Y 0x80
void sprites_set_style(uint8_t n, uint8_t style);

/* The two tiles of a shape for the INKED segment, from its eight rows. It takes any colour name. */
#define SPRITES_INKED(...) __VA_ARGS__, LOOM_NO_ROWS, LOOM_NO_ROWS, __VA_ARGS__
#define LOOM_NO_ROWS 0, 0, 0, 0, 0, 0, 0, 0

/* The index waits in the zero page, which takes sprites_place from 56 cycles to 53. */
#ifndef SPRITELOOM_DEBUG
#pragma zpsym("loom_placing")
#endif

#endif
