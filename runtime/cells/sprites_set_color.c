#include <cell_layer.h>

void sprites_set_color(uint8_t n, uint8_t color) {
    if (IS_SPRITE(n)) {
        loom_restyled[n] |= loom_color[n] ^ color;
        loom_color[n] = color;
    }
}
