#include "render/artwork.h"

#include <math.h>

/* The mean of a box of a picture, weighted by alpha so that hidden colours do not leak in. */
static Color mean_of(const ColorPicture *picture, double left, double top, double right,
                     double bottom) {
    double red = 0, green = 0, blue = 0, alpha = 0;
    for (uint32_t y = (uint32_t)top; y < bottom && y < picture->height; y++) {
        const double down = MIN(y + 1, bottom) - MAX(y, top);
        for (uint32_t x = (uint32_t)left; x < right && x < picture->width; x++) {
            const Color color = picture->pixels[y * picture->width + x];
            const double weight = down * (MIN(x + 1, right) - MAX(x, left)) * color.alpha;
            red += weight * color.red;
            green += weight * color.green;
            blue += weight * color.blue;
            alpha += weight;
        }
    }
    return alpha > 0 ? (Color){(uint8_t)lround(red / alpha), (uint8_t)lround(green / alpha),
                               (uint8_t)lround(blue / alpha),
                               (uint8_t)lround(alpha / (right - left) / (bottom - top))}
                     : (Color){0};
}

static Color *reduce(const ColorPicture *picture, uint32_t width, uint32_t height) {
    if (width == picture->width && height == picture->height) {
        return g_memdup2(picture->pixels, sizeof(Color) * width * height);
    }
    const double step_x = (double)picture->width / width;
    const double step_y = (double)picture->height / height;
    Color *colors = g_new(Color, (size_t)width * height);
    for (uint32_t y = 0; y < height; y++) {
        for (uint32_t x = 0; x < width; x++) {
            colors[y * width + x] =
                mean_of(picture, x * step_x, y * step_y, (x + 1) * step_x, (y + 1) * step_y);
        }
    }
    return colors;
}

/* The entries that the original uses around a square whose corners are the centres of four of its
 * pixels, and how near each is to each corner, in reading order. */
typedef struct {
    uint8_t indices[PALETTE_SIZE];
    float nearness[PALETTE_SIZE][4];
    uint32_t count;
} Candidates;

static float *propose(Candidates *candidates, uint8_t index) {
    uint32_t nth = 0;
    while (nth < candidates->count && candidates->indices[nth] != index) {
        nth++;
    }
    candidates->count = MAX(candidates->count, nth + 1);
    candidates->indices[nth] = index;
    return candidates->nearness[nth];
}

/* (x, y) is the top left corner's pixel. Nearness is a small blur, which sees through dithering. */
static Candidates candidates_at(const IndexedPicture *original, int32_t x, int32_t y) {
    static const float blur[] = {0, 1, 2, 1, 0};
    Candidates candidates = {0};
    for (int32_t row = 0; row < 4; row++) {
        for (int32_t column = 0; column < 4; column++) {
            const uint8_t index = artwork_index_at(original, x + column - 1, y + row - 1);
            float *nearness = index == INDEX_TRANSPARENT ? NULL : propose(&candidates, index);
            for (int32_t corner = 0; nearness && corner < 4; corner++) {
                nearness[corner] += blur[column + 1 - corner % 2] * blur[row + 1 - corner / 2];
            }
        }
    }
    return candidates;
}

static Candidates candidates_anywhere(const IndexedPicture *original) {
    Candidates candidates = {0};
    for (size_t i = 0; i < (size_t)original->width * original->height; i++) {
        if (original->pixels[i] != INDEX_TRANSPARENT) {
            memcpy(propose(&candidates, original->pixels[i]), (float[]){1, 1, 1, 1},
                   sizeof(float[4]));
        }
    }
    return candidates;
}

/* The two entries that score best for nearness and likeness, at (u, v) in their square. Their
 * shares are of their lead over the third, so that nothing jumps where that one takes a place. */
static Guide guide_for(Color color, const Candidates *candidates, float u, float v,
                       const Color *palette) {
    uint8_t best[2] = {candidates->indices[0], candidates->indices[0]};
    float scores[3] = {0};
    for (uint32_t nth = 0; candidates->count > 1 && nth < candidates->count; nth++) {
        const uint8_t index = candidates->indices[nth];
        const float *at = candidates->nearness[nth];
        const float top = at[0] + (at[1] - at[0]) * u;
        const float bottom = at[2] + (at[3] - at[2]) * u;
        const int distance = color_distance(color, palette[index]) + 1;
        const float score = (top + (bottom - top) * v + 1e-6F) / (float)(distance * distance);
        if (score > scores[0]) {
            best[1] = best[0];
            best[0] = index;
        } else if (score > scores[1]) {
            best[1] = index;
        }
        scores[2] = MAX(scores[2], MIN(scores[1], score));
        scores[1] = MAX(scores[1], MIN(scores[0], score));
        scores[0] = MAX(scores[0], score);
    }
    const float leads = scores[0] + scores[1] - 2 * scores[2];
    const float share = leads > 0 ? (scores[1] - scores[2]) / leads : 0;
    return (Guide){best[0], best[1], (uint8_t)(share * UINT8_MAX + 0.5F), color.alpha};
}

/* Along one axis, the texels whose centres are between those of a pixel and the next. */
typedef struct {
    uint32_t first, end;
    float start, step; /* the first one's place between the two, from 0 to 1, and the next's */
} Stretch;

static Stretch stretch_after(int32_t pixel, uint32_t pixels, uint32_t texels) {
    const double step = (double)pixels / texels;
    const double first = CLAMP(ceil((pixel + 0.5) / step - 0.5), 0, texels);
    const double end = CLAMP(ceil((pixel + 1.5) / step - 0.5), 0, texels);
    return (Stretch){(uint32_t)first, (uint32_t)end, (float)((first + 0.5) * step - 0.5 - pixel),
                     (float)step};
}

static void guide_square(Artwork *artwork, const IndexedPicture *original, int32_t x, int32_t y,
                         const Candidates *candidates) {
    const Stretch across = stretch_after(x, original->width, artwork->width);
    const Stretch down = stretch_after(y, original->height, artwork->height);
    for (uint32_t row = down.first; row < down.end; row++) {
        const float v = down.start + (float)(row - down.first) * down.step;
        for (uint32_t column = across.first; column < across.end; column++) {
            const float u = across.start + (float)(column - across.first) * across.step;
            const size_t at = row * artwork->width + column;
            const Color color = artwork->colors[at];
            /* A texel that has its own pixel's very colour is that entry alone. */
            const uint8_t own = artwork_index_at(original, x + (u >= 0.5F), y + (v >= 0.5F));
            artwork->guides[at] =
                own != INDEX_TRANSPARENT && !color_distance(color, artwork->palette[own])
                    ? (Guide){own, own, 0, color.alpha}
                    : guide_for(color, candidates, u, v, artwork->palette);
        }
    }
}

Artwork artwork_of_replacement(const Replacement *replacement, const IndexedPicture *original,
                               uint32_t detail) {
    const ColorPicture *picture = &replacement->picture;
    Artwork artwork = {.width = MIN(picture->width, original->width * detail),
                       .height = MIN(picture->height, original->height * detail)};
    artwork.colors = reduce(picture, artwork.width, artwork.height);
    artwork.guides = g_new(Guide, (size_t)artwork.width * artwork.height);
    memcpy(artwork.palette, replacement->palette, sizeof artwork.palette);
    const Candidates anywhere = candidates_anywhere(original);
    for (int32_t y = -1; y < (int32_t)original->height; y++) {
        for (int32_t x = -1; x < (int32_t)original->width; x++) {
            const Candidates near = candidates_at(original, x, y);
            guide_square(&artwork, original, x, y, near.count ? &near : &anywhere);
        }
    }
    return artwork;
}

void artwork_clear(Artwork *artwork) {
    g_free(artwork->guides);
    g_free(artwork->colors);
    *artwork = (Artwork){0};
}
