#include "render/ink.h"

#include "render/tint.h"

Rect ink_bounds(const Ink *ink) {
    return ink->artwork ? (Rect){0, 0, (int32_t)ink->artwork->width, (int32_t)ink->artwork->height}
                        : (Rect){0, 0, (int32_t)ink->picture->width, (int32_t)ink->picture->height};
}

static size_t row_start(const Ink *ink, Rect window, int32_t row) {
    return (size_t)(window.y + row) * (size_t)ink_bounds(ink).width + (size_t)window.x;
}

InkUse ink_use(const Ink *ink, Rect window) {
    /* The bit above the entries' is for holes. */
    uint32_t bits = 0;
    for (int32_t row = 0; row < window.height; row++) {
        const size_t start = row_start(ink, window, row);
        const size_t end = start + (size_t)window.width;
        for (size_t at = start; ink->artwork && at < end; at++) {
            const Guide guide = ink->artwork->guides[at];
            bits |= (guide.alpha ? 1U << guide.first | 1U << guide.second : 0) |
                    (uint32_t)(guide.alpha < UINT8_MAX) << PALETTE_SIZE;
        }
        for (size_t at = start; !ink->artwork && at < end; at++) {
            bits |= 1U << MIN(ink->picture->pixels[at], PALETTE_SIZE);
        }
    }
    return (InkUse){(uint16_t)(ink->solid < 0 ? bits : 1U << ink->solid), bits >> PALETTE_SIZE};
}

/* x / 255, rounded. */
static inline uint8_t divided(uint32_t x) {
    return (uint8_t)((x + 128 + ((x + 128) >> 8)) >> 8);
}

static inline Color mixed(Color a, Color b, uint32_t share) {
    const uint32_t rest = UINT8_MAX - share;
    return (Color){divided(a.red * rest + b.red * share), divided(a.green * rest + b.green * share),
                   divided(a.blue * rest + b.blue * share),
                   divided(a.alpha * rest + b.alpha * share)};
}

static inline Color covered(Color color, uint8_t alpha) {
    return alpha == UINT8_MAX ? color : mixed((Color){0}, color, alpha);
}

static inline uint8_t tinted(uint8_t own, int32_t offsets, int32_t gains) {
    const int32_t level = (offsets + gains * own) >> (TINT_BITS + 8);
    return (uint8_t)CLAMP(level, 0, UINT8_MAX);
}

static void paint_replacement(const Guide *guides, const Color *own, int32_t count,
                              const Tint *tints, const Color *entries, Color *to) {
    for (int32_t x = 0; x < count; x++) {
        const Guide guide = guides[x];
        const Tint a = tints[guide.first];
        const Tint b = tints[guide.second];
        const int32_t share = guide.share + (guide.share >> 7); /* out of 256 */
        const int32_t rest = 256 - share;
        const int32_t gains = a.gain * rest + b.gain * share;
        const int32_t alphas =
            entries[guide.first].alpha * rest + entries[guide.second].alpha * share;
        to[x] = covered((Color){tinted(own[x].red, a.red * rest + b.red * share, gains),
                                tinted(own[x].green, a.green * rest + b.green * share, gains),
                                tinted(own[x].blue, a.blue * rest + b.blue * share, gains),
                                (uint8_t)(alphas >> 8)},
                        guide.alpha);
    }
}

static void paint_mixes(const Guide *guides, int32_t count, const Color *entries, Color *to) {
    for (int32_t x = 0; x < count; x++) {
        const Guide guide = guides[x];
        const Color first = entries[guide.first];
        to[x] = covered(guide.share ? mixed(first, entries[guide.second], guide.share) : first,
                        guide.alpha);
    }
}

/* `entries` has a colour for every byte. */
static void paint_window(const Ink *ink, Rect window, const Color *entries, const Tint *tints,
                         Color *to, size_t stride) {
    for (int32_t row = 0; row < window.height; row++, to += stride) {
        const size_t start = row_start(ink, window, row);
        if (tints) {
            paint_replacement(ink->artwork->guides + start, ink->artwork->colors + start,
                              window.width, tints, entries, to);
        } else if (ink->artwork) {
            paint_mixes(ink->artwork->guides + start, window.width, entries, to);
        } else {
            const uint8_t *from = ink->picture->pixels + start;
            for (int32_t x = 0; x < window.width; x++) {
                to[x] = entries[from[x]];
            }
        }
    }
}

uint16_t ink_paint(const Ink *ink, Rect window, InkUse use, const Color palette[PALETTE_SIZE],
                   Color *to, size_t stride) {
    const bool own_colors = ink->artwork && ink->artwork->colors && ink->solid < 0;
    Color zero = palette[0];
    zero.alpha = ink->zero == ZERO_ERASES ? 0 : UINT8_MAX;
    if (ink->zero == ZERO_SKIPPED && !own_colors) {
        zero = (Color){0};
    }
    Color entries[UINT8_MAX + 1] = {{0}};
    for (int index = 0; index < PALETTE_SIZE; index++) {
        const int shown = ink->solid < 0 ? index : ink->solid;
        entries[index] = shown ? palette[shown] : zero;
    }
    Tint tints[PALETTE_SIZE];
    const uint16_t depends =
        own_colors ? tints_find(ink->artwork->palette, palette, use.entries, tints) : use.entries;
    paint_window(ink, window, entries, own_colors ? tints : NULL, to, stride);
    return depends;
}

void ink_paint_cover(const Ink *ink, Rect window, Color *to, size_t stride) {
    Color entries[UINT8_MAX + 1] = {{0}};
    memset(entries, UINT8_MAX, PALETTE_SIZE * sizeof(Color));
    paint_window(ink, window, entries, NULL, to, stride);
}
