/* The swarm workload and its variants. Build with -D COUNT, -D MOTION and -D FRAMES. */
#include <spriteloom.h>

#define SWARM 0
#define ONE_ROW 1
#define CROSSING 2
#define TELEPORT 3
#define ANIMATED 4 /* the swarm, with a new shape for every sprite in every frame */

#define RANGE_X 296
#define RANGE_Y 179
#define EXIT_EMULATOR (*(uint8_t *)0xd7ff)

static int x[COUNT], y[COUNT];
static signed char dx[COUNT], dy[COUNT];
static uint16_t frame, noise = 1;
uint8_t n;
uint16_t stage_x, stage_y;

/* These two are here for the trace to find. */
void place(void) {
    sprites_place(n, stage_x, stage_y);
}

void report(uint8_t dropped) {
    (void)dropped;
}

static void bounce(int *position, signed char *step, int range) {
    if (*position + *step < 0 || *position + *step > range) {
        *step = (signed char)-*step;
    }
    *position += *step;
}

static void move(void) {
    bounce(&x[n], &dx[n], RANGE_X);
#if MOTION == ONE_ROW
    y[n] = 90;
#elif MOTION == CROSSING
    y[n] = 90 + (n - COUNT / 2) * ((int)(frame % 64) - 32) / 6;
#elif MOTION == TELEPORT
    noise = noise * 25173U + 13849U;
    y[n] = (int)((noise >> 8) % RANGE_Y);
#else
    (void)noise;
    bounce(&y[n], &dy[n], RANGE_Y);
#endif
#if MOTION == ANIMATED
    sprites_set_shape(n, (uint8_t)frame);
#endif
    stage_x = (uint16_t)(SPRITES_ORIGIN_X + x[n]);
    stage_y = (uint16_t)(SPRITES_ORIGIN_Y + y[n]);
}

void main(void) {
    sprites_begin(COUNT);
    for (n = 0; n < COUNT; ++n) {
        x[n] = 37 * n % RANGE_X;
        y[n] = 53 * n % RANGE_Y;
        dx[n] = (signed char)((1 + n % 3) * (n & 1 ? -1 : 1));
        dy[n] = (signed char)((1 + n / 3 % 2) * (n & 2 ? -1 : 1));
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
