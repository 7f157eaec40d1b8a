/* An object is four cells or more here, so these write the layer's arrays without a call. */
#include <art_home.h>
#include <cell_layer.h>

#define ART_SET_TILE(n, tile)                                                                      \
    ((tile) += ART_FIRST_CODE, loom_code[n] = (tile), loom_restyled[n] = 1)
#define ART_PAINT(n, color, style) (loom_color[n] = (color))
