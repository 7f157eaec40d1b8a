/* The swarm workload and its variants. The benchmarks set MOTION and FRAMES. */
#include <spriteloom.h>
#include <string.h>

#define SWARM 0
#define ONE_ROW 1
#define CROSSING 2
#define TELEPORT 3
#define ANIMATED 4 /* the swarm, with a new shape for every sprite in every frame */
#define STEPPING 5 /* the swarm's directions, at one visible step each way in every frame */
#define STILL 6
#define GRID 7 /* rows of eight, 24 lines apart */

#define COUNT SPRITES_MAX
#ifndef FRAMES
#define FRAMES 256
#define MOTION SWARM
#endif

#define RANGE_X (TEXT_COLUMNS * 8 - SPRITES_WIDTH)
#define RANGE_Y (TEXT_ROWS * 8 - SPRITES_HEIGHT)

#ifndef EXIT_ADDRESS
#define EXIT_ADDRESS 0xd7ff /* of VICE's debug cartridge */
#endif
#define EXIT_EMULATOR (*(uint8_t *)EXIT_ADDRESS)

static uint16_t x[COUNT];
static uint8_t y[COUNT];
static signed char dx[COUNT], dy[COUNT];
static uint16_t frame;
uint16_t noise = 1;
uint8_t n;
uint16_t stage_x, stage_y;

/* These two are here for the trace to find. */
void place(void) {
    sprites_place(n, stage_x, stage_y);
}

void report(uint8_t dropped) {
    (void)dropped;
}

/* A step out of range, which wraps if it is below zero, is taken back and reversed. */
#define BOUNCE(position, step, range)                                                              \
    if (((position) += (uint16_t)(step)) > (range)) {                                              \
        (step) = (signed char)-(step);                                                             \
        (position) += (uint16_t)(2 * (step));                                                      \
    }

static void move(void) {
    stage_x = x[n];
    BOUNCE(stage_x, dx[n], RANGE_X)
    x[n] = stage_x;
    stage_y = y[n];
#if MOTION == ONE_ROW
    stage_y = 90;
#elif MOTION == GRID
    stage_y = (uint16_t)(n / 8 * 24) + frame % 64;
#elif MOTION == CROSSING
    stage_y = (uint16_t)(90 + (n - COUNT / 2) * ((int)(frame % 64) - 32) / 6);
#elif MOTION == TELEPORT
    noise = noise * 25173U + 13849U;
    stage_y = (noise >> 8) % RANGE_Y;
#else
    BOUNCE(stage_y, dy[n], RANGE_Y)
#endif
#if MOTION == ANIMATED
    sprites_set_shape(n, (uint8_t)frame);
#endif
    y[n] = (uint8_t)stage_y;
    stage_x += SPRITES_ORIGIN_X;
    stage_y += SPRITES_ORIGIN_Y;
}

void main(void) {
#ifdef BACKDROP
    memset((void *)BACKDROP_AT, BACKDROP, TEXT_COLUMNS * TEXT_ROWS);
#endif
    sprites_begin(COUNT);
#ifdef NO_KERNAL
    *(uint8_t *)1 = 0x35;
#endif
    for (n = 0; n < COUNT; ++n) {
        x[n] = 37 * n % RANGE_X;
        y[n] = 53 * n % RANGE_Y;
        dx[n] = (signed char)((1 + n % 3) * (n & 1 ? -1 : 1));
        dy[n] = (signed char)((1 + n / 3 % 2) * (n & 2 ? -1 : 1));
#if MOTION == STEPPING
        dx[n] = n & 1 ? -SPRITES_STEP_X : SPRITES_STEP_X;
        dy[n] = n & 2 ? -SPRITES_STEP_Y : SPRITES_STEP_Y;
#elif MOTION == STILL
        dx[n] = dy[n] = 0;
#endif
        sprites_set_color(n, 7 + n % 8);
    }
    for (frame = 0; frame < FRAMES; ++frame) {
        for (n = 0; n < COUNT; ++n) {
            move();
            place();
        }
        frame_wait();
        sprites_update();
        report(sprites_dropped());
    }
    EXIT_EMULATOR = 0;
}
