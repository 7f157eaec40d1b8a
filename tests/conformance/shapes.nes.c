#include "puppet.h"

/* Every row differs from its neighbours, so that a sprite which starts a line late shows. */
#define ROW(n, i) ((((i)*38 + (n)*90 + 10) & 0xff) | 0x81)
#define SHAPE(n)                                                                                   \
    SPRITES_INKED(ROW(n, 0), ROW(n, 1), ROW(n, 2), ROW(n, 3), ROW(n, 4), ROW(n, 5), ROW(n, 6),     \
                  ROW(n, 7))

/* clang-format off */
#pragma rodata-name(push, "INKED")
static const uint8_t shapes[] = {SHAPE(0), SHAPE(1), SHAPE(2), SHAPE(3)};
#pragma rodata-name(pop)
/* clang-format on */

void shapes_install(void) {}

uint8_t shapes_handle(uint8_t number) {
    return (uint8_t)(PPU_TILE(shapes) + 2 * number);
}
