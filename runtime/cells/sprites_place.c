#include <cell_layer.h>

/* As in the macro, a sprite just past the screen keeps its position, and so can move onto it. */
#define STAGE_WIDTH ((TEXT_COLUMNS * 8 + 0xff) & ~0xff)
#define STAGE_HEIGHT ((TEXT_ROWS * 8 + 0xff) & ~0xff)

void(sprites_place)(uint8_t n, uint16_t x, uint16_t y) {
    if (!IS_SPRITE(n)) {
        return;
    }
    if (x >= STAGE_WIDTH || y >= STAGE_HEIGHT) {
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
