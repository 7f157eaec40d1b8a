/* See art_data.h. */
#include <art_colors.h>
#include <stdint.h>

/* art_store.h defines these. */
extern const uint8_t loom_art_first_tile;
extern void (*const loom_art_set_style)(uint8_t n, uint8_t style);

#define ART_SET_TILE(n, tile) ((tile) += loom_art_first_tile, sprites_set_shape(n, tile))
#define ART_PAINT(n, color, style)                                                                 \
    (sprites_set_color(n, ART_COLOR(color)),                                                       \
     loom_art_set_style ? loom_art_set_style(n, style) : (void)0)
