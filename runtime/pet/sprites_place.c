#include "objects.h"

void(sprites_place)(uint8_t n, uint16_t x, uint16_t y) {
    if (IS_SPRITE(n)) {
        loom_x[n] = (uint8_t)x;
        loom_x_high[n] = (uint8_t)(x >> 8);
        loom_y[n] = y >> 8 ? HIDDEN : (uint8_t)y;
    }
}
