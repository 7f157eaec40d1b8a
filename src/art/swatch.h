/* Colours as the eye compares them, in Björn Ottosson's Oklab, and sets of them. */
#pragma once

#include "art/machine.h"
#include "picture/picture.h"

#include <math.h>

typedef struct {
    Rgb rgb;
    uint8_t number; /* the machine's, if it has fixed colours */
    float lightness, a, b;
    float weight; /* how many pixels have it */
} Swatch;

/* Below this lightness, a colour all but vanishes from a black screen. */
#define SWATCH_DARK 0.3F

/* A GArray of Swatch, each of another colour. */
typedef GArray Swatches;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Swatches, g_array_unref)

static inline Swatch *swatch_at(const Swatches *swatches, guint index) {
    return &g_array_index(swatches, Swatch, index);
}

static inline Rgb rgb_of(Color color) {
    return (Rgb)(color.red << 16 | color.green << 8 | color.blue);
}

/* From black to white is 1. A wrong hue counts for more than a wrong shade. */
static inline float swatch_distance(const Swatch *one, const Swatch *other) {
    const float lightness = one->lightness - other->lightness;
    const float a = one->a - other->a, b = one->b - other->b;
    return sqrtf(lightness * lightness + 2.5F * (a * a + b * b));
}

/* Weighs one pixel. */
Swatch swatch_of(Rgb rgb);

Swatches *swatches_new(void);

/* Takes an array in which colours repeat, and adds up their weights. Sorts by colour. */
void swatches_merge(Swatches *swatches);

/* The index of the nearest. The set is not empty. */
guint swatches_nearest(const Swatches *swatches, const Swatch *to);

/* What is lost by showing `wanted` in `available`: 0 only if each is there. */
float swatches_error(const Swatches *wanted, const Swatches *available);

/* Up to `count` of them that stand best for all, each with the weight of those it stands for. */
Swatches *swatches_choose(const Swatches *swatches, guint count);
