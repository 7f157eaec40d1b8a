#include <art_data.h>
#include <engine.h>

#define FIRST_ROW 9 /* of the palette; art_sprite.h has its colour */
#define ROW_ENTRIES 16

void loom_art_load(void) {
    const uint8_t *from = loom_art_tiles;
    uint8_t i = 0, entry = 0;
    for (; i < loom_art_tile_count; from += SPRITES_SHAPE_BYTES) {
        sprites_load_shape(++i, from);
    }
    from = loom_art_colors;
    for (i = 0; i < loom_art_color_count; ++i, from += 3) {
        entry += entry % ROW_ENTRIES == ROW_ENTRIES - 1 ? 2 : 1; /* the first is transparent */
        loom_vera_seek(VRAM_PALETTE + 2 * (FIRST_ROW * ROW_ENTRIES + entry), STEP_1);
        VERA_DATA = (from[1] & 0xf0) | from[2] >> 4;
        VERA_DATA = from[0] >> 4;
    }
}
