/* An object is four sprites or more here, so these write the layer's arrays without a call. Art
 * takes palettes from the last down, which leaves white its name for as long as can be. */
#include <oam.h>

extern uint8_t loom_art_first_tile;

#define ART_SET_TILE(n, tile)                                                                      \
    ((tile) += loom_art_first_tile, loom_tile[n] = (tile), (tile) = (n) & (GROUPS - 1),            \
     loom_block_of[tile] = GROUPS)
#define ART_PAINT(n, color, style)                                                                 \
    ((color) ^= 3, (color) |= (style), (color) |= loom_attribute[n] & SPRITES_BEHIND,              \
     loom_attribute[n] = (color))
