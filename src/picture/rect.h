/* Rectangles. One with no width or no height is empty. */
#pragma once

#include "picture/picture.h"

#include <stdbool.h>

static inline bool rect_is_empty(Rect rect) {
    return rect.width <= 0 || rect.height <= 0;
}

static inline bool rect_equal(Rect a, Rect b) {
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

/* All zero if they do not meet. */
static inline Rect rect_intersect(Rect a, Rect b) {
    const int32_t x = MAX(a.x, b.x);
    const int32_t y = MAX(a.y, b.y);
    const Rect shared = {x, y, MIN(a.x + a.width, b.x + b.width) - x,
                         MIN(a.y + a.height, b.y + b.height) - y};
    return rect_is_empty(shared) ? (Rect){0} : shared;
}

/* The least that holds both. */
static inline Rect rect_union(Rect a, Rect b) {
    if (rect_is_empty(a) || rect_is_empty(b)) {
        return rect_is_empty(b) ? a : b;
    }
    const int32_t x = MIN(a.x, b.x);
    const int32_t y = MIN(a.y, b.y);
    return (Rect){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                  MAX(a.y + a.height, b.y + b.height) - y};
}

/* Whether every pixel of `inner` is in `outer`. */
static inline bool rect_contains(Rect outer, Rect inner) {
    return rect_is_empty(inner) || rect_equal(rect_intersect(outer, inner), inner);
}

/* Narrows `clip` to leave just `part` of `whole`, on only the sides where they differ. */
static inline Rect rect_clip_for(Rect whole, Rect part, Rect clip) {
    const int32_t left = part.x > whole.x ? part.x : clip.x;
    const int32_t top = part.y > whole.y ? part.y : clip.y;
    const Rect across = part.x + part.width < whole.x + whole.width ? part : clip;
    const Rect down = part.y + part.height < whole.y + whole.height ? part : clip;
    return rect_intersect(
        clip, (Rect){left, top, across.x + across.width - left, down.y + down.height - top});
}

static inline Rect rect_scale(Rect rect, int32_t factor) {
    return (Rect){rect.x * factor, rect.y * factor, rect.width * factor, rect.height * factor};
}
