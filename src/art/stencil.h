/* How to draw a many-coloured frame in one colour without making it a blob: its light parts are
 * inked, and its dark parts are cut out. */
#pragma once

#include "art/color_match.h"

typedef enum {
    STENCIL_CLEAR, /* transparent, or a black outline */
    STENCIL_INK,
    STENCIL_RIM,  /* inked, whatever its shade, to keep the silhouette */
    STENCIL_HOLE, /* inner detail */
} StencilPart;

/* Returns a StencilPart for each pixel, for the caller to free. */
uint8_t *stencil_cut(const ColorPicture *picture, const ColorMatches *matches);
