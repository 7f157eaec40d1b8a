#include <oam.h>

void sprites_begin(uint8_t count) {
    static uint8_t n;
    loom_count = count < SPRITES_MAX ? count : SPRITES_MAX;
    for (n = 0; n < SPRITES_MAX; ++n) {
        loom_y[n] = HIDDEN;
        loom_tile[n] = SOLID_TILE;
        loom_attribute[n] = 0;
    }
    for (n = 0; n < GROUPS; ++n) {
        loom_block_of[n] = GROUPS;
    }
    loom_oam_start();
}
