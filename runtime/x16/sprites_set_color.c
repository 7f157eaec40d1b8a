#include <engine.h>

void sprites_set_color(uint8_t n, uint8_t color) {
    if (IS_SPRITE(n)) {
        loom_size_and_color[n] = SIZE_AND_INK(color);
        loom_changed |= 1 << SIZE_AND_COLOR;
    }
}
