/* The NES's hardware sprites. Programs include <spriteloom.h>. */
#ifndef SPRITELOOM_OAM_H
#define SPRITELOOM_OAM_H

#include <stdint.h>

/* Build with a smaller -D SPRITES_MAX for a smaller, faster update. oam.inc has the same default. */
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

/* sprites_place in line. A debug build calls the function, which checks the index. */
#ifndef SPRITELOOM_DEBUG
extern uint8_t loom_placing, loom_x[], loom_y[];
void loom_hide_placed(void);

/* clang-format off */
#define LOOM_PLACE(array, value)                                                                   \
    (__AX__ = (value),                                                                             \
     __asm__("ldy %v", loom_placing), __asm__("sta %v,y", array), __asm__("txa"),                  \
     __AX__ & 0xff ? loom_hide_placed() : (void)0)
#define sprites_place(n, x, y)                                                                     \
    ((loom_placing = (n)) < SPRITES_MAX ? (LOOM_PLACE(loom_y, y), LOOM_PLACE(loom_x, x))           \
                                        : ((void)(y), (void)(x)))
/* clang-format on */
#endif

#endif
