#include <velocity.h>

void sprites_launch(uint8_t n, uint16_t x, uint16_t y, int16_t dx, int16_t dy) {
    static uint8_t at;
    at = n;
    sprites_place(at, x, y);
    if (at < SPRITES_MAX) {
        loom_x_fraction[at] = 0;
        loom_y_fraction[at] = 0;
        sprites_set_velocity(at, dx, dy);
    }
}
