#include <cell_layer.h>

/* As in the macro, a sprite just past the screen keeps its position, and so can move onto it. */
#define LAST_X (LOOM_WIDE ? 0x7fff : 0xff)
#define LAST_Y (LOOM_TALL ? 0x7fff : 0xff)

void(sprites_place)(uint8_t n, uint16_t x, uint16_t y) {
    if (!IS_SPRITE(n)) {
        return;
    }
    if (x > LAST_X || y > LAST_Y) {
        TOP_OF_Y[n] = HIDDEN;
        return;
    }
    loom_x[n] = (uint8_t)x;
    loom_y[n] = (uint8_t)y;
#if LOOM_WIDE
    loom_x_high[n] = (uint8_t)(x >> 8);
#endif
#if LOOM_TALL
    loom_y_high[n] = (uint8_t)(y >> 8);
#endif
}
