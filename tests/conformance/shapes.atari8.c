#include "puppet.h"

#define SHAPE_COUNT 4
#define FIRST_SHAPE (SPRITES_SHAPES - SHAPE_COUNT)

/* Every row differs from its neighbours, so that a sprite which starts a line late shows. */
void shapes_install(void) {
    uint8_t rows[SPRITES_HEIGHT];
    uint8_t shape, i;
    for (shape = 0; shape < SHAPE_COUNT; ++shape) {
        for (i = 0; i < SPRITES_HEIGHT; ++i) {
            rows[i] = (uint8_t)(i * 38 + shape * 90 + 10) | 0x81;
        }
        sprites_load_shape(FIRST_SHAPE + shape, rows);
    }
}

uint8_t shapes_handle(uint8_t number) {
    return FIRST_SHAPE + number;
}
