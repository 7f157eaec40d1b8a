#include <spriteloom/sprites.h>

void sprites_set_color(uint8_t n, uint8_t color) {
    (void)n;
    (void)color;
}
