/* Takes a target back to one colour. Clearing is most of what a sparse frame costs llvmpipe, so if
 * little was drawn, only that is painted over. */
#pragma once

#include "render/quads.h"

enum { GROUND_MARK_LIMIT = 256 };

/* Zeroed, it knows nothing of the target: zero it whenever something else has drawn there. */
typedef struct {
    Rect bounds;
    Vector color;
    Rect marks[GROUND_MARK_LIMIT];
    size_t mark_count; /* may pass the limit */
    int64_t marked_pixels;
} Ground;

/* May leave quads in the queue. */
void ground_restore(Ground *ground, Quads *quads, const Surface *target, Vector color);

/* Notes that `place` is drawn over. */
void ground_mark(Ground *ground, Rect place);
