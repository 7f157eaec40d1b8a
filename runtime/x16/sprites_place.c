#include <engine.h>

#define X_HIGH_LIMIT 2

void(sprites_place)(uint8_t n, uint16_t x, uint16_t y) {
    if (IS_SPRITE(n)) {
        loom_x[n] = (uint8_t)x;
        loom_x_high[n] = (uint8_t)(x >> 8) % X_HIGH_LIMIT;
        loom_y[n] = x >> 8 < X_HIGH_LIMIT && y <= 0xff ? (uint8_t)y : HIDDEN;
    }
}
