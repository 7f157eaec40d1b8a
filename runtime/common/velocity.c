#include <velocity.h>

#define TOP_SPEED 16 /* sprites_move.s relies on it */

static uint8_t whole, fraction;

static void split(int16_t speed) {
    fraction = (uint8_t)speed;
    whole = (uint8_t)((uint16_t)speed >> 8);
    if ((uint8_t)(whole + TOP_SPEED) < 2 * TOP_SPEED) {
        return;
    }
    if (whole & 0x80) {
        whole = (uint8_t)-TOP_SPEED;
        fraction = 0;
    } else {
        whole = TOP_SPEED - 1;
        fraction = 0xff;
    }
}

void sprites_set_velocity(uint8_t n, int16_t dx, int16_t dy) {
    static uint8_t at;
    at = n;
    if (at < SPRITES_MAX) {
        split(dx);
        loom_dx[at] = whole;
        loom_dx_fraction[at] = fraction;
        split(dy);
        loom_dy[at] = whole;
        loom_dy_fraction[at] = fraction;
    }
}
