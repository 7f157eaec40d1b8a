#include <cell_layer.h>

void sprites_set_screen_code(uint8_t n, uint8_t code) {
    if (IS_SPRITE(n)) {
        loom_restyled[n] |= loom_code[n] ^ code;
        loom_code[n] = code;
    }
}

void sprites_set_shape(uint8_t n, uint8_t shape) {
    sprites_set_screen_code(n, loom_cell_code((char)shape));
}
