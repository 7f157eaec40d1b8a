/* The ways in which a paint program lays one layer over another. */
#pragma once

#include "picture/picture.h"

/* In Aseprite's numbering. */
typedef enum {
    MODE_NORMAL,
    MODE_MULTIPLY,
    MODE_SCREEN,
    MODE_OVERLAY,
    MODE_DARKEN,
    MODE_LIGHTEN,
    MODE_DODGE,
    MODE_BURN,
    MODE_HARD_LIGHT,
    MODE_SOFT_LIGHT,
    MODE_DIFFERENCE,
    MODE_EXCLUSION,
    MODE_HUE,
    MODE_SATURATION,
    MODE_COLOR,
    MODE_LUMINOSITY,
    MODE_ADDITION,
    MODE_SUBTRACT,
    MODE_DIVIDE,
    MODE_COUNT,
} BlendMode;

/* By the W3C's formulas for compositing and blending. Colours are not premultiplied. */
Color blend_over(Color below, Color above, BlendMode mode);

static inline uint8_t scale_alpha(uint8_t alpha, uint8_t opacity) {
    return (uint8_t)((alpha * opacity + UINT8_MAX / 2) / UINT8_MAX);
}
