/* The variables of sprites_update, and the steps that cc65 cannot be led to compile well. In plain
 * C and ordinary memory they would take a moving sprite from about 240 cycles to about 400.
 *
 * The second half of the file says in C what each step does. */
#ifndef CELL_STEPS_H
#define CELL_STEPS_H

#include <stdint.h>

#if defined(__CC65__) && !defined(__clang_analyzer__)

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
#define FIND_EARLIER(array, value, none)                                                           \
    __asm__("ldy %v", loom_index); __asm__("lda %v", value);                                       \
    earlier: __asm__("dey"); __asm__("bmi %g", none);                                              \
    __asm__("cmp %v,y", array); __asm__("bne %g", earlier);                                        \
    __asm__("sty %v", loom_index)
/* clang-format on */

#else

static uint8_t loom_n, loom_index, loom_low, loom_high, loom_old_low, loom_old_high;

#define ADD_ROW(lows, highs)                                                                       \
    (loom_high = (uint8_t)((highs)[loom_index] + (((lows)[loom_index] + loom_low) >> 8)),          \
     loom_low += (lows)[loom_index])
#define INCREMENT(array, i) (++(array)[i])
#define DECREMENT(array, i) (--(array)[i])
#define FIND_EARLIER(array, value, none)                                                           \
    do {                                                                                           \
        if (loom_index-- == 0) {                                                                   \
            goto none;                                                                             \
        }                                                                                          \
    } while ((array)[loom_index] != (value))

#endif

#endif
