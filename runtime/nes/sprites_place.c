#include <oam.h>

void(sprites_place)(uint8_t n, uint16_t x, uint16_t y) {
    if (IS_SPRITE(n)) {
        loom_x[n] = (uint8_t)x;
        loom_y[n] = (x | y) >> 8 ? HIDDEN : (uint8_t)y;
    }
}
