/* The geometry of smooth drawing, one axis at a time. */
#pragma once

#include "picture/picture.h"

#include <stdbool.h>

/* A piece along one axis, in pixels of the target. */
typedef struct {
    double start, end;
    bool soft_start, soft_end;
} Span;

/* How the texels of a cell lie along a span. */
typedef struct {
    float origin, step, low, high, boxes_per_texel;
    int32_t boxes;
} Sampling;

/* `start` and `length` are in SUBPIXELS of the machine. */
Span span_of(int32_t start, int32_t length, double scale, bool soft_start, bool soft_end);
double span_length(Span span);
double span_middle(Span span);

/* A soft edge takes every pixel that it touches; a hard one, those whose centre is inside. */
Rect span_pixels(Span across, Span down);

/* Moves a span of a whole length to the nearest pixel. */
Span span_snap(Span span);

/* Whether each of its texels would be whole pixels. */
bool span_is_aligned(Span span, int32_t texel_count);

/* A pixel is cut into boxes of at most `box_texels`. Only up to 1 is its mean exact. */
Sampling span_sampling(Span span, int32_t first_texel, int32_t texel_count, double box_texels);

/* The texel at a place on the target, or the nearest one. */
int32_t span_texel_at(Span span, int32_t texel_count, int32_t place);
