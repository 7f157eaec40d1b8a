#include <spriteloom/sprites.h>

#define STAGE_WIDTH 512
#define STAGE_HEIGHT 256

extern uint8_t loom_x[], loom_y[];

void(sprites_place)(uint8_t n, uint16_t x, uint16_t y) {
    sprites_hide(n); /* which reports a bad index */
    if (n < SPRITES_MAX && x < STAGE_WIDTH && y < STAGE_HEIGHT) {
        loom_x[n] = (uint8_t)(x / SPRITES_STEP_X);
        loom_y[n] = (uint8_t)y;
    }
}
