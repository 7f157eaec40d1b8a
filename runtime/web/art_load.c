#include <art_data.h>
#include <spriteloom.h>

#define FIRST_COLOR 16

void loom_art_load(void) {
    for (unsigned tile = 0; tile < loom_art_tile_count; ++tile) {
        sprites_load_shape((uint8_t)(tile + 1), loom_art_tiles + tile * SPRITES_SHAPE_BYTES);
    }
    for (unsigned color = 0; color < loom_art_color_count; ++color) {
        const uint8_t *rgb = loom_art_colors + 3 * color;
        palette_set((uint8_t)(FIRST_COLOR + color),
                    (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]));
    }
}
