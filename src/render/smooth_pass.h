/* Draws pieces in colour, at the size of the output. Colour 0 stays transparent until the end, so
 * that stars can still go behind text. */
#pragma once

#include "render/pieces.h"
#include "render/quads.h"

typedef struct {
    Quads *quads;
    Sheet *sheet;
    const PaletteMap *palettes;
    const Surface *target;
    double scale_x, scale_y; /* target pixels to one of the machine's */
} SmoothPass;

void smooth_pass_draw(const SmoothPass *pass, const GArray *pieces);
