#include <art_data.h>
#include <art_sprite.h>
#include <spriteloom.h>
#include <string.h>

#define SHARED_COLORS ((uint8_t *)0xd025)

extern uint8_t *const loom_art_home;
extern uint8_t loom_art_moved;

void loom_art_load(void) {
    if (!loom_art_moved) {
        loom_art_moved = 1;
        memmove(loom_art_home, loom_art_tiles, loom_art_tile_count * 64U);
    }
    ART_LOAD_PALETTE()
    if (loom_art_set_style) {
        SHARED_COLORS[0] = ART_SHARED_COLOR(0);
        SHARED_COLORS[1] = ART_SHARED_COLOR(1);
    }
}
