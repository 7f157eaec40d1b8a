/* What every machine with a VIC-II has. Programs include <spriteloom.h>. */
#ifndef SPRITELOOM_VIC2_H
#define SPRITELOOM_VIC2_H

#include <stdint.h>

#define RASTER_LIST 1
#ifndef RASTER_MAX
#define RASTER_MAX 32 /* engine.inc has the same default */
#endif

#ifdef SPRITELOOM_CELL_LAYER
#include <spriteloom_cell_layer.h>
#else

/* Build with a smaller -D SPRITES_MAX for a smaller engine. machine.inc has the same default. */
#ifndef SPRITES_MAX
#define SPRITES_MAX 32
#endif
#define SPRITES_PER_LINE 8
#define SPRITES_WIDTH 24
#define SPRITES_HEIGHT 21
#define SPRITES_STEP_X 1
#define SPRITES_STEP_Y 1
#define SPRITES_RESTORES 1
#define SPRITES_EXTENDS 1
#define SPRITES_ORIGIN_X 24
#define SPRITES_ORIGIN_Y 50

/* A sprite's style is any sum of these; it starts as 0. Once a program has set one, the library
 * owns $D017 and $D01B-$D01D. The shared colours in $D025 and $D026 stay the program's. */
#define SPRITES_MULTICOLOR 0x01
#define SPRITES_EXPAND_X 0x02
#define SPRITES_BEHIND 0x04
#define SPRITES_EXPAND_Y 0x80
void sprites_set_style(uint8_t n, uint8_t style);

/* Writes $D018 and takes the sprites' shape pointers along to the new screen. Call it just after
 * frame_wait. A plain write there does as well while the border is closed. */
void sprites_switch_screen(uint8_t memory);

/* sprites_place in line. A debug build calls the function, which checks the index. */
#ifndef SPRITELOOM_DEBUG
extern uint8_t loom_placing, loom_x[], loom_x_high[], loom_y[];
#if defined(LOOM_PLACING_IN_ZERO_PAGE) && defined(__CC65__)
#pragma zpsym("loom_placing")
#endif
void loom_hide_placed(void);
void loom_cross_placed(uint8_t high_change);

/* clang-format off */
#define LOOM_PLACE_Y(y)                                                                            \
    (__AX__ = (y),                                                                                 \
     __asm__("ldy %v", loom_placing), __asm__("sta %v,y", loom_y), __asm__("txa"),                 \
     __AX__ & 0xff ? loom_hide_placed() : (void)0)
#define LOOM_PLACE_X(x)                                                                            \
    (__AX__ = (x),                                                                                 \
     __asm__("ldy %v", loom_placing), __asm__("sta %v,y", loom_x), __asm__("txa"),                 \
     __asm__("eor %v,y", loom_x_high),                                                             \
     __AX__ & 0xff ? loom_cross_placed(__A__) : (void)0)
#define sprites_place(n, x, y)                                                                     \
    ((loom_placing = (n)) < SPRITES_MAX ? (LOOM_PLACE_Y(y), LOOM_PLACE_X(x))                       \
                                        : ((void)(y), (void)(x)))
/* clang-format on */
#endif

#endif
#endif
