/* Does one job after another, each over and over for JOB_FRAMES, and counts how often. */
#include <spriteloom.h>

#ifndef JOB_FRAMES
#define JOB_FRAMES 100
#endif
#define LAST (SPRITES_MAX - 1)

volatile uint8_t job;
uint16_t turns;

static void tick(void) {
    static uint8_t frames;
    if (++frames == JOB_FRAMES) {
        frames = 0;
        ++job;
    }
}

static void nothing(void) {}

#pragma optimize(off)
/* 1,001 cycles, or 1,200 if the loop crosses a page; the benchmark looks. */
void yardstick(void) {
    __asm__("ldx #200");
again: /* NOLINT(clang-diagnostic-unused-label): the branch below uses it */
    __asm__("dex");
    __asm__("bne %g", again);
}
#pragma optimize(on)

static void move(void) {
    sprites_move();
}

static void pair(void) {
    sprites_collide(1, 5);
}

static void hit(void) {
    sprites_hit(0, 1, LAST, 1);
}

static void hit_one(void) {
    sprites_hit(0, 1, 1, 1);
}

static void input(void) {
    input_read();
}

static void (*const jobs[])(void) = {nothing, nothing, yardstick, move, pair, hit, hit_one, input};

int main(void) {
    static void (*work)(void);
    static uint8_t n;
    sprites_begin(SPRITES_MAX);
    /* Speeds so low that none leaves. Their size does not change the time, but their signs do. */
    for (n = 0; n < SPRITES_MAX; ++n) {
        sprites_launch(n, SPRITES_ORIGIN_X + 20 + 37 * n % 140,
                       SPRITES_ORIGIN_Y + 20 + 53 * n % 140, n & 1 ? -1 : 1, n & 2 ? -1 : 1);
    }
    sprites_place(0, SPRITES_ORIGIN_X + 200, SPRITES_ORIGIN_Y + 90); /* clear of all */
    sprites_place(5, sprites_x(1), sprites_y(1));
    frame_set_hook(tick);
    while ((n = job) < sizeof jobs / sizeof *jobs) {
        work = jobs[n];
        while (job == n) {
            work();
            ++turns;
        }
    }
    while (job) {
        frame_wait();
    }
    return 0;
}
