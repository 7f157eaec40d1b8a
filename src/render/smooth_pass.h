/* Draws pieces in colour, at the size of the output. Wherever a piece goes behind others, as stars
 * go behind text, colour 0 stays transparent until the end. */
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

/* `list` is of Piece. */
void smooth_pass_draw(const SmoothPass *pass, const GArray *list);

/* Draws more on top of that. These pieces neither erase nor go behind. */
void smooth_pass_overlay(const SmoothPass *pass, const GArray *list);
