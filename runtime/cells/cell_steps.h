/* The variables of sprites_update, and three steps that cc65 cannot be led to compile well.
 * As plain C in ordinary memory they would take a moving sprite from 250 cycles to about 400. */
#ifndef CELL_STEPS_H
#define CELL_STEPS_H

#include <stdint.h>

#ifdef __CC65__

/* cell_registers.s puts them among cc65's temporaries. */
extern uint8_t loom_n, loom_index, loom_low, loom_high, loom_old_low, loom_old_high;
#pragma zpsym("loom_n")
#pragma zpsym("loom_index")
#pragma zpsym("loom_low")
#pragma zpsym("loom_high")
#pragma zpsym("loom_old_low")
#pragma zpsym("loom_old_high")

/* clang-format off */
#define ADD_ROW(lows, highs)                                                                       \
    (__asm__("ldy %v", loom_index), __asm__("clc"),                                                \
     __asm__("lda %v", loom_low), __asm__("adc %v,y", lows), __asm__("sta %v", loom_low),          \
     __asm__("lda %v,y", highs), __asm__("adc #0"), __asm__("sta %v", loom_high))
#define INCREMENT(array, i) (__A__ = (i), __asm__("tax"), __asm__("inc %v,x", array))
#define DECREMENT(array, i)                                                                        \
    (__A__ = (i), __asm__("tax"), __asm__("dec %v,x", array), __asm__("lda %v,x", array),          \
     __AX__ & 0xff)
/* clang-format on */

#else

static uint8_t loom_n, loom_index, loom_low, loom_high, loom_old_low, loom_old_high;

#define ADD_ROW(lows, highs)                                                                       \
    (loom_high = (uint8_t)((highs)[loom_index] + (((lows)[loom_index] + loom_low) >> 8)),          \
     loom_low += (lows)[loom_index])
#define INCREMENT(array, i) (++(array)[i])
#define DECREMENT(array, i) (--(array)[i])

#endif

#endif
