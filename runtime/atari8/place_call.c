#include <spriteloom/sprites.h>

#define STAGE_HEIGHT 256

void(sprites_place)(uint8_t n, uint16_t x, uint16_t y) {
    sprites_hide(n); /* which reports a bad index */
    if (n < SPRITES_MAX && y < STAGE_HEIGHT) {
        loom_x[n] = (uint8_t)x;
        loom_x_high[n] = (uint8_t)(x >> 8);
        loom_y[n] = (uint8_t)y;
    }
}
