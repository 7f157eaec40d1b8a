#include <art_data.h>
#include <spriteloom.h>

/* Defining a shape takes most of a frame, so a second art_begin finds it done. */
void loom_art_load(void) {
    static uint8_t tile;
    const uint8_t *rows = loom_art_tiles;
    for (; tile < loom_art_tile_count; rows += 4) {
        sprites_define_shape(++tile, rows[0] >> 4, rows[1] >> 4, rows[2] >> 4, rows[3] >> 4);
    }
}
