#include "puppet.h"

#include <string.h>

const uint16_t constants[] = {
    SPRITES_MAX,    SPRITES_PER_LINE,    SPRITES_WIDTH,   SPRITES_HEIGHT,   SPRITES_STEP_X,
    SPRITES_STEP_Y, SPRITES_RESTORES,    SPRITES_EXTENDS, SPRITES_ORIGIN_X, SPRITES_ORIGIN_Y,
    RASTER_LIST,    TEXT_COLOR_PER_CELL, TEXT_COLUMNS,    TEXT_ROWS,
};

#define SWARM_WIDTH (TEXT_COLUMNS * 8 - SPRITES_WIDTH)
#define SWARM_HEIGHT (TEXT_ROWS * 8 - SPRITES_HEIGHT)

/* Left, right, top and bottom, as the script ends. */
uint16_t edges[4];

/* Counts of updates, which tell a test what a frame may show. */
struct {
    uint8_t ready, begun, done, ended;
} progress;

typedef struct {
    int16_t at;
    int8_t speed;
} Axis;

static Axis across[SPRITES_MAX], down[SPRITES_MAX];
static uint8_t swarm_count;
static const uint8_t *next = script;

static uint16_t read_word(void) {
    next += 2;
    return (uint16_t)(next[-2] | next[-1] << 8);
}

static void launch(void) {
    uint8_t i;
    swarm_count = *next++;
    for (i = 0; i < swarm_count; ++i) {
        across[i].at = (int16_t)(37 * i % SWARM_WIDTH);
        down[i].at = (int16_t)(53 * i % SWARM_HEIGHT);
        across[i].speed = (int8_t)(i & 1 ? -1 - i % 3 : 1 + i % 3);
        down[i].speed = (int8_t)(i & 2 ? -1 - i / 3 % 2 : 1 + i / 3 % 2);
    }
}

static uint16_t step(register Axis *axis, int16_t limit, uint8_t steps) {
    int16_t to;
    for (; steps; --steps) {
        to = (int16_t)(axis->at + axis->speed);
        if (to < 0 || to > limit) {
            axis->speed = (int8_t)-axis->speed;
            to = (int16_t)(axis->at + axis->speed);
        }
        axis->at = to;
    }
    return (uint16_t)axis->at;
}

static void move(void) {
    uint8_t i, steps = *next++;
    for (i = 0; i < swarm_count; ++i) {
        sprites_place(i, SPRITES_ORIGIN_X + step(&across[i], SWARM_WIDTH, steps),
                      SPRITES_ORIGIN_Y + step(&down[i], SWARM_HEIGHT, steps));
    }
}

static void place(void) {
    uint8_t n = *next++;
    uint16_t x = read_word();
    sprites_place(n, x, read_word());
}

static void update(void) {
    uint8_t *result = results + 2 * progress.begun;
    ++progress.begun;
    result[0] = sprites_update();
    result[1] = sprites_dropped();
    ++progress.done;
}

static void spin(void) {
    static volatile uint16_t turns;
    for (turns = read_word(); turns; --turns) {
    }
}

static void perform(uint8_t op) {
    switch (op) {
    case OP_BEGIN:
        sprites_begin(*next++);
        break;
    case OP_PLACE:
        place();
        break;
    case OP_SHAPE:
        sprites_set_shape(next[0], shapes_handle(next[1]));
        next += 2;
        break;
    case OP_COLOR:
        sprites_set_color(next[0], next[1]);
        next += 2;
        break;
    case OP_HIDE:
        sprites_hide(*next++);
        break;
    case OP_BACKGROUND:
        sprites_set_background(*next++);
        break;
    case OP_EXTEND:
        sprites_extend(*next++);
        break;
    case OP_PROTECT:
        sprites_protect(next[0], next[1]);
        next += 2;
        break;
    case OP_UPDATE:
        update();
        break;
    case OP_WAIT:
        frame_wait();
        break;
    case OP_SPIN:
        spin();
        break;
    case OP_LAUNCH:
        launch();
        break;
    case OP_MOVE:
        move();
        break;
    case OP_CLEAR:
        text_clear(SPRITELOOM_WHITE, SPRITELOOM_BLACK);
        break;
    case OP_CHAR:
        text_put_char(next[0], next[1], (char)next[2]);
        next += 3;
        break;
    case OP_INK:
        text_put_color(next[0], next[1], next[2]);
        next += 3;
        break;
    case OP_PRINT:
        text_print(next[0], next[1], (const char *)next + 2);
        next += 3 + strlen((const char *)next + 2);
        break;
    }
}

int main(void) {
    text_clear(SPRITELOOM_WHITE, SPRITELOOM_BLACK);
    shapes_install();
    /* A whole frame, so that one is sure to be recorded with `progress` cleared. */
    frame_wait();
    frame_wait();
    progress.ready = 1;
    while (*next != OP_END) {
        perform(*next++);
    }
    edges[0] = sprites_left();
    edges[1] = sprites_right();
    edges[2] = sprites_top();
    edges[3] = sprites_bottom();
    progress.ended = 1;
    while (progress.ended) {
        frame_wait();
    }
    return 0;
}
