#include "art.h"
#include "ball.h"

#include <spriteloom.h>

static void load_ball(void) {
    static uint8_t pixels[SPRITES_SHAPE_BYTES];
    uint16_t i;
    for (i = 0; i < sizeof pixels; ++i) {
        pixels[i] = (uint8_t)(BALL_PIXEL(2 * i) << 4 | BALL_PIXEL(2 * i + 1));
    }
    sprites_load_shape(BALL_SHAPE, pixels);
}

void art_dress(uint8_t n) {
    if (n == 0) {
        load_ball();
    }
    sprites_set_shape(n, BALL_SHAPE);
}
