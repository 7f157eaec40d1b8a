#include <art_data.h>
#include <spriteloom.h>

#define ONE_HUE 0x10

uint8_t loom_art_hue_shift;

void loom_art_load(void) {
    const uint8_t *rows = loom_art_tiles;
    uint8_t tile = 0;
    for (; tile < loom_art_tile_count; rows += SPRITES_HEIGHT) {
        sprites_load_shape(++tile, rows);
    }
    loom_art_hue_shift = frame_rate() == 60 ? ONE_HUE : 0;
}
