#include "render/span.h"

#include "stream/command.h"

#include <math.h>

/* Of boxes across a pixel. A sprite that shrinks further than this is sampled with gaps. */
enum { BOX_LIMIT = 16 };

Span span_of(int32_t start, int32_t length, double scale, bool soft_start, bool soft_end) {
    return (Span){start * scale / SUBPIXELS, (start + length) * scale / SUBPIXELS, soft_start,
                  soft_end};
}

double span_length(Span span) {
    return span.end - span.start;
}

double span_middle(Span span) {
    return (span.start + span.end) / 2;
}

Rect span_pixels(Span across, Span down) {
    const int32_t left = (int32_t)floor(across.start + (across.soft_start ? 0 : 0.5));
    const int32_t top = (int32_t)floor(down.start + (down.soft_start ? 0 : 0.5));
    const int32_t right = (int32_t)(across.soft_end ? ceil(across.end) : floor(across.end + 0.5));
    const int32_t bottom = (int32_t)(down.soft_end ? ceil(down.end) : floor(down.end + 0.5));
    return (Rect){left, top, right - left, bottom - top};
}

Span span_snap(Span span) {
    const double start = floor(span.start + 0.5);
    return (Span){start, start + round(span_length(span)), span.soft_start, span.soft_end};
}

bool span_is_aligned(Span span, int32_t texel_count) {
    const double pixels = span_length(span) / texel_count;
    return span.start == floor(span.start) && pixels == floor(pixels);
}

Sampling span_sampling(Span span, int32_t first_texel, int32_t texel_count, double box_texels) {
    const double step = texel_count / span_length(span);
    const double boxes = CLAMP(ceil(step / box_texels - 1e-6), 1, BOX_LIMIT);
    /* A soft edge fades into the cell's margin; a hard one stops short of it. */
    return (Sampling){
        .origin = (float)(first_texel - span.start * step),
        .step = (float)step,
        .low = (float)(first_texel + (span.soft_start ? -0.5 : 0.5)),
        .high = (float)(first_texel + (double)texel_count + (span.soft_end ? 0.5 : -0.5)),
        .boxes_per_texel = (float)MAX(boxes / step, 1),
        .boxes = (int32_t)boxes,
    };
}

int32_t span_texel_at(Span span, int32_t texel_count, int32_t place) {
    const double texel = (place - span.start) * texel_count / span_length(span);
    return (int32_t)CLAMP(texel, 0, texel_count - 1);
}
