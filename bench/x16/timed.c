/* The one workload, with x16emu's cycle counter read around the library's calls and interrupt. */
#include <spriteloom.h>

#define COUNTER ((volatile uint16_t *)0x9fb8) /* reading the low byte holds the others */
#define COUNTER_HIGH ((volatile uint8_t *)0x9fba)
#define IRQ_VECTOR (*(void (**)(void))0x0314)

uint16_t updates, empty_cycles, place_cycles, update_cycles, entered, left;
uint32_t dropped_cycles;
static void (*library)(void), (*kernal)(void);
static uint16_t started;

#define TIME(cycles, statement)                                                                    \
    started = *COUNTER;                                                                            \
    statement;                                                                                     \
    (cycles) = *COUNTER;                                                                           \
    (cycles) -= started

#pragma optimize(off)

static void before_library(void) {
    entered = *COUNTER;
    __asm__("jmp (%v)", library);
}

static void after_library(void) {
    left = *COUNTER;
    __asm__("jmp (%v)", kernal);
}

void place(void);

static void timed_update(void) {
    TIME(empty_cycles, (void)0);
    TIME(update_cycles, sprites_update());
    ++updates;
}

static void timed_place(void) {
    TIME(place_cycles, place());
}

static uint8_t timed_dropped(void) {
    static uint8_t dropped;
    *(uint8_t *)COUNTER = 0; /* restarts it */
    dropped = sprites_dropped();
    started = *COUNTER;
    dropped_cycles = (uint32_t)*COUNTER_HIGH << 16 | started;
    return dropped;
}

/* Right after frame_wait, so that no interrupt finds the vector half written. */
static void timed_begin(uint8_t count) {
    frame_wait();
    timed_place();
    kernal = IRQ_VECTOR;
    IRQ_VECTOR = after_library;
    sprites_begin(count);
    frame_wait();
    library = IRQ_VECTOR;
    IRQ_VECTOR = before_library;
}

#pragma optimize(on)

#define sprites_begin timed_begin
#define sprites_update timed_update
#define sprites_dropped timed_dropped
#include "../../tests/c64/workload.c" /* NOLINT(bugprone-suspicious-include) */
