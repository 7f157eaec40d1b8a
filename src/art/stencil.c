#include "art/stencil.h"

enum { LEVELS = 64 };
static const float LEAST_CONTRAST = 0.1F;
/* With less ink than this, the light parts are the detail and the dark parts the body. */
static const float LEAST_BODY = 0.3F;

typedef struct {
    unsigned first_light; /* level */
    bool body_is_dark;
} Split;

static unsigned level_of(const ColorMatches *matches, Color color) {
    return (unsigned)(color_matches_find(matches, color)->source.lightness * (LEVELS - 1));
}

static bool is_on_rim(const ColorPicture *picture, size_t at) {
    const size_t x = at % picture->width, y = at / picture->width;
    return x == 0 || y == 0 || x + 1 == picture->width || y + 1 == picture->height ||
           !picture->pixels[at - 1].alpha || !picture->pixels[at + 1].alpha ||
           !picture->pixels[at - picture->width].alpha ||
           !picture->pixels[at + picture->width].alpha;
}

/* Otsu's threshold: the one that sets the means of the two sides furthest apart, by weight. */
static Split split_levels(const float *counts) {
    float total = 0, total_sum = 0;
    for (unsigned level = 0; level < LEVELS; level++) {
        total += counts[level];
        total_sum += counts[level] * (float)level;
    }
    Split best = {0};
    float dark = 0, dark_sum = 0, widest = 0;
    for (unsigned level = 0; level < LEVELS; level++) {
        const float light = total - dark;
        const float gap =
            dark > 0 && light > 0 ? (total_sum - dark_sum) / light - dark_sum / dark : 0;
        if (gap > LEAST_CONTRAST * LEVELS && dark * light * gap * gap > widest) {
            widest = dark * light * gap * gap;
            const bool dark_shows = dark_sum / dark > SWATCH_DARK * LEVELS;
            best = (Split){level, dark_shows && light < LEAST_BODY * total};
        }
        dark += counts[level];
        dark_sum += counts[level] * (float)level;
    }
    return best;
}

uint8_t *stencil_cut(const ColorPicture *picture, const ColorMatches *matches) {
    const size_t size = (size_t)picture->width * picture->height;
    const unsigned outline_level = (unsigned)(SWATCH_DARK * LEVELS);
    /* A black rim is an outline, unless much of what it holds is black too. */
    float inner = 0, inner_black = 0;
    for (size_t at = 0; at < size; at++) {
        if (picture->pixels[at].alpha && !is_on_rim(picture, at)) {
            inner++;
            inner_black += level_of(matches, picture->pixels[at]) < outline_level ? 1.0F : 0.0F;
        }
    }
    const bool is_outlined = inner_black < LEAST_BODY * inner;
    uint8_t *parts = g_new0(uint8_t, size);
    float counts[LEVELS] = {0};
    for (size_t at = 0; at < size; at++) {
        if (!picture->pixels[at].alpha) {
            continue;
        }
        const unsigned level = level_of(matches, picture->pixels[at]);
        if (!is_on_rim(picture, at)) {
            parts[at] = STENCIL_INK;
        } else if (level >= outline_level || !is_outlined) {
            parts[at] = STENCIL_RIM;
        }
        counts[level] += parts[at] != STENCIL_CLEAR ? 1.0F : 0.0F;
    }
    const Split split = split_levels(counts);
    for (size_t at = 0; at < size; at++) {
        if (parts[at] == STENCIL_INK &&
            (level_of(matches, picture->pixels[at]) < split.first_light) != split.body_is_dark) {
            parts[at] = STENCIL_HOLE;
        }
    }
    return parts;
}
