#include "render/scanlines.h"

#include <math.h>

/* The part of a line that is its gap, and how much light the gap loses. */
static const double GAP = 0.35, DARKNESS = 0.5;

/* How much gap there is from the top down to a place, both in lines. */
static double gaps_above(double place) {
    return floor(place) * GAP + MAX(place - floor(place) - (1 - GAP), 0);
}

void scanlines_draw(Quads *quads, const Surface *target, uint32_t line_count) {
    const double step = (double)line_count / target->height;
    for (int32_t y = 0; step <= 0.5 && y < (int32_t)target->height; y++) {
        const double share = (gaps_above((y + 1) * step) - gaps_above(y * step)) / step;
        const Quad quad = {{0, y, (int32_t)target->width, 1},
                           {{{0, 0, 0, (float)(share * DARKNESS)}}}};
        if (share > 1e-3) {
            quads_add(quads, SHADER_FLAT, MIX_OVER, &quad);
        }
    }
    quads_draw(quads, target, NULL, NULL);
}
