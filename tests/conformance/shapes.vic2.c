#include "puppet.h"

#ifdef SPRITELOOM_C128 /* whose programs start higher up */
#define FIRST_BLOCK SPRITES_SPARE_BLOCK
#else
/* The last blocks of bank 0 that leave $3FFF, which shows in an open border, alone. */
#define FIRST_BLOCK 251
#endif
#define SHAPE_COUNT 4

/* Every row differs from its neighbours, so that a sprite which starts a line late shows. */
void shapes_install(void) {
    uint8_t *data = (uint8_t *)(FIRST_BLOCK * 64);
    uint8_t shape, i, bits;
    for (shape = 0; shape < SHAPE_COUNT; ++shape, data += 64) {
        bits = (uint8_t)(shape * 91 + 11);
        for (i = 0; i < 63; ++i, bits += 37) {
            data[i] = bits | 0x81;
        }
    }
}

uint8_t shapes_handle(uint8_t number) {
    return FIRST_BLOCK + number;
}
