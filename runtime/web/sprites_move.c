/* In place of the 6502's common/sprites_move.s, with the X16's stage. */
#include <velocity.h>

#define STAGE_RIGHT 384
#define STAGE_BOTTOM (SPRITES_ORIGIN_Y + TEXT_ROWS * 8)

uint8_t sprites_gone[SPRITES_MAX];

static int step(uint8_t *covered, uint8_t whole, uint8_t fraction) {
    const int sum = *covered + fraction;
    *covered = (uint8_t)sum;
    return (int8_t)whole + sum / SPRITES_PIXEL;
}

uint8_t sprites_move(void) {
    uint8_t gone = 0;
    for (uint8_t n = SPRITES_MAX; n--;) {
        if (sprites_hidden(n)) {
            continue;
        }
        const int dx = step(&loom_x_fraction[n], loom_dx[n], loom_dx_fraction[n]);
        const int dy = step(&loom_y_fraction[n], loom_dy[n], loom_dy_fraction[n]);
        const int x = sprites_x(n) + dx, y = sprites_y(n) + dy;
        if (x < 0 || y < 0 || (dx > 0 && x >= STAGE_RIGHT) || (dy > 0 && y >= STAGE_BOTTOM)) {
            sprites_hide(n);
        } else {
            sprites_place(n, (uint16_t)x, (uint16_t)y);
        }
        if (sprites_hidden(n)) {
            sprites_gone[gone++] = n;
        }
    }
    return gone;
}
