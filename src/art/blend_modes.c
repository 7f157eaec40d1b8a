#include "art/blend_modes.h"

#include <math.h>

/* Each from 0 to 1. */
typedef struct {
    double of[3];
} Channels;

static double hard_light(double below, double above) {
    return above <= 0.5 ? 2 * below * above : 1 - 2 * (1 - below) * (1 - above);
}

static double soft_light(double below, double above) {
    const double lifted = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : sqrt(below);
    return below + (2 * above - 1) * (above <= 0.5 ? below * (1 - below) : lifted - below);
}

static double quotient(double dividend, double divisor) {
    return dividend <= 0 ? 0 : dividend >= divisor ? 1 : dividend / divisor;
}

static double blend_channel(double below, double above, BlendMode mode) {
    /* clang-format off */
    switch (mode) {
    case MODE_MULTIPLY:   return below * above;
    case MODE_SCREEN:     return below + above - below * above;
    case MODE_OVERLAY:    return hard_light(above, below);
    case MODE_DARKEN:     return MIN(below, above);
    case MODE_LIGHTEN:    return MAX(below, above);
    case MODE_DODGE:      return quotient(below, 1 - above);
    case MODE_BURN:       return 1 - quotient(1 - below, above);
    case MODE_HARD_LIGHT: return hard_light(below, above);
    case MODE_SOFT_LIGHT: return soft_light(below, above);
    case MODE_DIFFERENCE: return fabs(below - above);
    case MODE_EXCLUSION:  return below + above - 2 * below * above;
    case MODE_ADDITION:   return MIN(below + above, 1);
    case MODE_SUBTRACT:   return MAX(below - above, 0);
    case MODE_DIVIDE:     return quotient(below, above);
    default:              return above;
    }
    /* clang-format on */
}

static double lowest(Channels color) {
    return fmin(color.of[0], fmin(color.of[1], color.of[2]));
}

static double highest(Channels color) {
    return fmax(color.of[0], fmax(color.of[1], color.of[2]));
}

static double luminosity(Channels color) {
    return 0.3 * color.of[0] + 0.59 * color.of[1] + 0.11 * color.of[2];
}

/* Has the hue, saturation and luminosity of three colours, less any saturation that does not fit.
 */
static Channels combine(Channels hue, Channels saturation, Channels light) {
    const double grey = luminosity(hue);
    const double range = highest(hue) - lowest(hue);
    const double level = luminosity(light);
    double gain = 0;
    if (range > 0) {
        gain = (highest(saturation) - lowest(saturation)) / range;
        gain = fmin(gain, fmin(level / (grey - lowest(hue)), (1 - level) / (highest(hue) - grey)));
    }
    for (size_t i = 0; i < 3; i++) {
        hue.of[i] = level + (hue.of[i] - grey) * gain;
    }
    return hue;
}

static Channels blend(Channels below, Channels above, BlendMode mode) {
    if (mode >= MODE_HUE && mode <= MODE_LUMINOSITY) {
        return combine(mode == MODE_HUE || mode == MODE_COLOR ? above : below,
                       mode == MODE_SATURATION || mode == MODE_COLOR ? above : below,
                       mode == MODE_LUMINOSITY ? above : below);
    }
    for (size_t i = 0; i < 3; i++) {
        above.of[i] = blend_channel(below.of[i], above.of[i], mode);
    }
    return above;
}

static Channels channels_of(Color color) {
    return (Channels){{color.red / 255.0, color.green / 255.0, color.blue / 255.0}};
}

static uint8_t byte_of(double level) {
    return (uint8_t)(level * 255 + 0.5);
}

Color blend_over(Color below, Color above, BlendMode mode) {
    if (!above.alpha) {
        return below;
    }
    if (!below.alpha || (above.alpha == UINT8_MAX && mode == MODE_NORMAL)) {
        return above;
    }
    const Channels lower = channels_of(below);
    const Channels upper = channels_of(above);
    const Channels blended = blend(lower, upper, mode);
    const double both = above.alpha / 255.0 * below.alpha / 255.0;
    const double only_above = above.alpha / 255.0 - both;
    const double only_below = below.alpha / 255.0 - both;
    const double alpha = both + only_above + only_below;
    uint8_t result[3];
    for (size_t i = 0; i < 3; i++) {
        result[i] = byte_of(
            (both * blended.of[i] + only_above * upper.of[i] + only_below * lower.of[i]) / alpha);
    }
    return (Color){result[0], result[1], result[2], byte_of(alpha)};
}
