#include <cell_layer.h>

void sprites_hide(uint8_t n) {
    if (IS_SPRITE(n)) {
        TOP_OF_Y[n] = HIDDEN;
    }
}
