#include "art.h"
#include "ball.h"

#include <spriteloom.h>

static void load_ball(void) {
    static uint8_t pixels[SPRITES_SHAPE_BYTES];
    uint16_t i;
    for (i = 0; i < sizeof pixels; ++i) {
        pixels[i] = BALL_PIXEL(i);
    }
    sprites_load_shape(BALL_SHAPE, pixels);
}

void art_dress(uint8_t n) {
    if (n == 0) {
        load_ball();
    }
    sprites_set_shape(n, BALL_SHAPE);
}
