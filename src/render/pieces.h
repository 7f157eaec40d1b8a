/* A frame as smooth drawing sees it: pictures to stretch over rectangles, in order. */
#pragma once

#include "render/gallery.h"
#include "render/ink.h"

typedef enum { EDGE_LEFT, EDGE_TOP, EDGE_RIGHT, EDGE_BOTTOM, EDGE_COUNT } Edge;

typedef struct {
    Ink ink;
    Rect ideal; /* in SUBPIXELS */
    Rect clip;
    bool round, behind;
    bool soft_edges[EDGE_COUNT];
} Piece;

/* Both return an array of Piece, which points into the atlas and the gallery, or into the array of
 * Patch. */
GArray *pieces_of_commands(const GArray *commands, const Atlas *atlas, Gallery *gallery);
GArray *pieces_of_patches(const GArray *patches);
