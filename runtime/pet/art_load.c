#include <art_data.h>
#include <spriteloom.h>

void loom_art_load(void) {
    const uint8_t *rows = loom_art_tiles;
    uint8_t tile = 0;
    for (; tile < loom_art_tile_count; rows += 4) {
        sprites_define_shape(++tile, rows[0] >> 4, rows[1] >> 4, rows[2] >> 4, rows[3] >> 4);
    }
}
