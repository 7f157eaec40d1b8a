#include "objects.h"

void sprites_set_shape(uint8_t n, uint8_t shape) {
    if (IS_SPRITE(n) && shape < SPRITES_SHAPES && shape != loom_shape[n]) {
        loom_shape[n] = shape;
        loom_drawn_y[n] = STALE;
    }
}
