/* A frame as smooth drawing sees it: pictures to stretch over rectangles, in order. */
#pragma once

#include "render/sheet.h"
#include "stream/atlas.h"

typedef enum { EDGE_LEFT, EDGE_TOP, EDGE_RIGHT, EDGE_BOTTOM, EDGE_COUNT } Edge;

typedef struct {
    Ink ink;
    Rect ideal; /* in SUBPIXELS */
    Rect clip;
    bool round, behind;
    bool soft_edges[EDGE_COUNT];
} Piece;

/* Returns an array of Piece: the commands, then `patches` (of Patch), which may be NULL. The pieces
 * point into the atlas and the patches. */
GArray *pieces_list(const Frame *frame, const Atlas *atlas, const GArray *patches);
