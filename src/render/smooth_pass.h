/* Draws pieces in colour, at the size of the output. */
#pragma once

#include "render/ground.h"
#include "render/pieces.h"
#include "render/sheet.h"

typedef struct {
    Quads *quads;
    Sheet *sheet;
    Ground *ground;
    const PaletteMap *palettes;
    const Surface *target;
    double scale_x, scale_y; /* target pixels to one of the machine's */
} SmoothPass;

/* Starts a frame, with colour 0. */
void smooth_pass_begin(const SmoothPass *pass);

/* `list` is of Piece. */
void smooth_pass_draw(const SmoothPass *pass, const GArray *list);
