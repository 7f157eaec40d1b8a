/* A ribbon of sprites that winds through itself, on any machine.
 *
 *     spriteloom run --target c64 examples/swarm/swarm.c examples/swarm/art.c
 *
 * Each sprite follows the one before it: up and down at a steady speed, which spreads them evenly
 * over the scanlines, and from side to side on a wave. Both are looked up, because a 6502 has
 * about 250 cycles a frame to spend on each of 32 sprites. */
#include "art.h"

#include <spriteloom.h>

#if SPRITES_MAX < 64
#define COUNT SPRITES_MAX
#else
#define COUNT 64
#endif
#define SPACING (256 / COUNT)

/* The field lies between the title and the last row, and its spans fit a byte. */
#define ROOM_X (TEXT_COLUMNS * 8 - SPRITES_WIDTH)
#define ROOM_Y ((TEXT_ROWS - 3) * 8 - SPRITES_HEIGHT)
#if ROOM_X < 254
#define SPAN_X ROOM_X
#else
#define SPAN_X 254
#endif
#if ROOM_Y < 254
#define SPAN_Y ROOM_Y
#else
#define SPAN_Y 254
#endif
#define LEFT (SPRITES_ORIGIN_X + (ROOM_X - SPAN_X) / 2)
#define TOP (SPRITES_ORIGIN_Y + 12 + (ROOM_Y - SPAN_Y) / 2)

static const uint8_t rainbow[8] = {
    SPRITELOOM_RED,  SPRITELOOM_YELLOW, SPRITELOOM_GREEN,  SPRITELOOM_CYAN,
    SPRITELOOM_BLUE, SPRITELOOM_PURPLE, SPRITELOOM_YELLOW, SPRITELOOM_WHITE,
};

static uint8_t wave[256], zigzag[256];

uint8_t ticks;

static void make_tables(void) {
    uint8_t i, rise;
    for (i = 0; i < 128; ++i) {
        zigzag[i] = zigzag[255 - i] = (uint8_t)(i * (uint16_t)SPAN_Y / 128);
        /* Two parabolas are as good as a sine here. */
        rise = (uint8_t)((uint16_t)(i * (128 - i)) / 16 * (SPAN_X / 2) / 256);
        wave[i] = SPAN_X / 2 + rise;
        wave[128 + i] = SPAN_X / 2 - rise;
    }
}

static void print_centered(uint8_t row, const char *text, uint8_t length) {
    text_print((uint8_t)(TEXT_COLUMNS - length) / 2, row, text);
}

/* Static variables, since cc65 reaches them far faster than those on its stack. */
static void move(void) {
    static uint8_t n, sway, across, down;
    across = ++sway;
    down = ticks;
    if (ticks & 1) {
        ++sway;
    }
    for (n = 0; n < COUNT; ++n) {
        sprites_place(n, LEFT + wave[across], TOP + zigzag[down]);
        across += 2 * SPACING;
        down += SPACING;
    }
}

void main(void) {
    static const char title[] = "S P R I T E L O O M", motto[] = "one source, any chip";
    uint8_t n;
    text_clear(SPRITELOOM_CYAN, SPRITELOOM_BLACK);
    print_centered(0, title, sizeof title - 1);
    print_centered(TEXT_ROWS - 1, motto, sizeof motto - 1);
    make_tables();

    sprites_begin(COUNT);
    for (n = 0; n < COUNT; ++n) {
        art_dress(n);
        sprites_set_color(n, rainbow[n / (COUNT / 8) % 8]);
    }
    for (;; ++ticks) {
        move();
        sprites_update();
        frame_wait();
    }
}
