/* The shapes of every target that has sprites_load_shape and sprites of 16 by 16 pixels. */
#include "puppet.h"

#define PIXELS_PER_BYTE (256 / SPRITES_SHAPE_BYTES)

/* Far apart, so that every bit of a shape's address counts. */
uint8_t shapes_handle(uint8_t number) {
    return (uint8_t)(1 + 74 * number);
}

/* Every row differs from its neighbours, so that a sprite which starts a line late shows. */
void shapes_install(void) {
    static uint8_t pixels[SPRITES_SHAPE_BYTES], shape, i, bits, row;
    for (shape = 0; shape < 4; ++shape) {
        bits = (uint8_t)(shape * 91 + 11);
        i = 0;
        do {
            if (i % 8 == 0) {
                row = bits | 0x81;
                bits += 37;
            }
            pixels[i / PIXELS_PER_BYTE] =
                (uint8_t)(pixels[i / PIXELS_PER_BYTE] << 8 / PIXELS_PER_BYTE |
                          (row & 0x80 ? SPRITES_INK : 0));
            row = (uint8_t)(row << 1);
        } while (++i);
        sprites_load_shape(shapes_handle(shape), pixels);
    }
}
