/* The cell layer's answer to common/position.s. sprites.c has the page's own layer's. */
#include <spriteloom.h>

#ifdef SPRITELOOM_CELL_LAYER
#include <cell_layer.h>

uint16_t sprites_x(uint8_t n) {
    return n < loom_count ? (uint16_t)(loom_x_high[n] << 8 | loom_x[n]) : 0;
}

uint16_t sprites_y(uint8_t n) {
    return n < loom_count ? loom_y[n] : HIDDEN;
}

bool sprites_hidden(uint8_t n) {
    return sprites_y(n) == HIDDEN || loom_x_high[n] > 1;
}
#endif
