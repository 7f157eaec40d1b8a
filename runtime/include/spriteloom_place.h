/* sprites_place for layers whose stage is about as big as the screen. Include <spriteloom.h>. */
#ifndef SPRITELOOM_PLACE_H
#define SPRITELOOM_PLACE_H

#include <spriteloom_cells.h>
#include <stdint.h>

/* Positions. An axis keeps its high byte only if the screen is long enough to need it; a hidden
 * sprite is one that lies below the screen. */
#define LOOM_WIDE (TEXT_COLUMNS > 32)
#define LOOM_TALL (TEXT_ROWS > 31)
extern uint8_t loom_x[], loom_x_high[], loom_y[], loom_y_high[];

/* sprites_place in line. A debug build calls the function, which checks the index. */
#if defined(__CC65__) && !defined(SPRITELOOM_DEBUG)
extern uint8_t loom_placing;
void sprites_hide(uint8_t n);

/* clang-format off */
#define LOOM_PLACE_LOW(value, low)                                                                 \
    __AX__ = (value), __asm__("ldy %v", loom_placing), __asm__("sta %v,y", low), __asm__("txa")
#define LOOM_PLACE_BYTE(value, low)                                                                \
    (LOOM_PLACE_LOW(value, low), __AX__ & 0xff ? sprites_hide(loom_placing) : (void)0)
#define LOOM_PLACE_WORD(value, low, high)                                                          \
    (LOOM_PLACE_LOW(value, low), __asm__("sta %v,y", high), (void)0)
/* clang-format on */

#if LOOM_WIDE
#define LOOM_PLACE_X(x) LOOM_PLACE_WORD(x, loom_x, loom_x_high)
#else
#define LOOM_PLACE_X(x) LOOM_PLACE_BYTE(x, loom_x)
#endif
#if LOOM_TALL
#define LOOM_PLACE_Y(y) LOOM_PLACE_WORD(y, loom_y, loom_y_high)
#else
#define LOOM_PLACE_Y(y) LOOM_PLACE_BYTE(y, loom_y)
#endif
#define sprites_place(n, x, y)                                                                     \
    ((loom_placing = (n)) < SPRITES_MAX ? (LOOM_PLACE_Y(y), LOOM_PLACE_X(x))                       \
                                        : ((void)(y), (void)(x)))
#endif

#endif
