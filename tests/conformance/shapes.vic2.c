#include "puppet.h"

#define SHAPE_COUNT 4

#ifdef SPRITELOOM_C128
#define FIRST_BLOCK SPRITES_SPARE_BLOCK
#else
/* Too few blocks are spare, but this segment lies below the character ROM's image. */
/* clang-format off */
#pragma data-name(push, "LOWCODE")
static uint8_t room[(SHAPE_COUNT + 1) * 64] = {0};
#pragma data-name(pop)
/* clang-format on */
#define FIRST_BLOCK (uint8_t)((uint16_t)room / 64 + 1)
#endif

/* Every row differs from its neighbours, so that a sprite which starts a line late shows. */
void shapes_install(void) {
    uint8_t *data = (uint8_t *)(FIRST_BLOCK * 64U);
    uint8_t shape, i, bits;
    for (shape = 0; shape < SHAPE_COUNT; ++shape, data += 64) {
        bits = (uint8_t)(shape * 91 + 11);
        for (i = 0; i < 63; ++i, bits += 37) {
            data[i] = bits | 0x81;
        }
    }
}

uint8_t shapes_handle(uint8_t number) {
    return (uint8_t)(FIRST_BLOCK + number);
}
