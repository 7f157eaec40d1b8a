/* Logs the controls, and then performs the cases that test_motion.py wrote. */
#include <spriteloom.h>

#define USED 16 /* the last sprites, so that the highest index is among them */
#define FIRST (SPRITES_MAX - USED)
#define LOG_SIZE 64
#ifndef INPUT_FRAMES
#define INPUT_FRAMES 0
#endif

enum { OP_END, OP_LAUNCH, OP_VELOCITY, OP_PLACE, OP_HIDE, OP_BOX, OP_MOVE, OP_PAIRS, OP_HIT };

extern const uint8_t cases[];
extern uint8_t results[];

/* What was held and what was pressed, for each reading that differed from the last. */
uint8_t controls[LOG_SIZE][2];
uint8_t ended;

static const uint8_t *next = cases;
static uint8_t *result = results;
static uint8_t sum, sum_of_sums;

/* Several readings a frame, so that some meet the system's own scan of the keys. */
static void log_controls(void) {
    static uint8_t frame, turn, held, pressed, logged;
    for (frame = INPUT_FRAMES; frame; --frame) {
        frame_wait();
        for (turn = 0; turn < 6; ++turn) {
            held = input_read();
            pressed = input_pressed();
            if ((held != controls[logged][0] || pressed) && logged < LOG_SIZE - 1) {
                ++logged;
                controls[logged][0] = held;
                controls[logged][1] = pressed;
            }
        }
    }
}

static uint16_t word(uint8_t at) {
    return (uint16_t)(next[at] | next[at + 1] << 8);
}

static void add(uint8_t byte) {
    sum += byte;
    sum_of_sums += sum;
}

static void move(void) {
    static uint8_t n, gone;
    sum = sum_of_sums = 0;
    gone = sprites_move();
    for (n = 0; n < gone; ++n) {
        add(sprites_gone[n]);
    }
    for (n = FIRST; n != SPRITES_MAX; ++n) {
        if (!sprites_hidden(n)) {
            add(n);
            add((uint8_t)sprites_x(n));
            add((uint8_t)(sprites_x(n) >> 8));
            add((uint8_t)sprites_y(n));
        }
    }
    *result++ = sum;
    *result++ = sum_of_sums;
}

static void try_pairs(uint8_t n) {
    static uint8_t other;
    static uint16_t bits;
    for (other = FIRST; other != SPRITES_MAX; ++other) {
        bits = (uint16_t)(bits << 1 | sprites_collide(n, other));
    }
    *result++ = (uint8_t)bits;
    *result++ = (uint8_t)(bits >> 8);
}

static void perform(uint8_t op, uint8_t n) {
    switch (op) {
    case OP_LAUNCH:
        sprites_launch(n, word(0), word(2), (int16_t)word(4), (int16_t)word(6));
        next += 8;
        break;
    case OP_VELOCITY:
        sprites_set_velocity(n, (int16_t)word(0), (int16_t)word(2));
        next += 4;
        break;
    case OP_PLACE:
        (sprites_place)(n, word(0), word(2));
        next += 4;
        break;
    case OP_HIDE:
        sprites_hide(n);
        break;
    case OP_BOX:
        sprites_set_box(n, next[0], next[1], next[2], next[3]);
        next += 4;
        break;
    case OP_MOVE:
        for (; n; --n) {
            move();
        }
        break;
    case OP_PAIRS:
        try_pairs(n);
        break;
    case OP_HIT:
        *result++ = sprites_hit(n, next[0], next[1], next[2]);
        next += 3;
        break;
    }
}

int main(void) {
    sprites_begin(SPRITES_MAX);
    log_controls();
    while (*next != OP_END) {
        next += 2;
        perform(next[-2], next[-1]);
    }
    for (ended = 1; ended;) {
        frame_wait();
    }
    return 0;
}
