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

/* The entries that a texel of the replacement may stand for, and how near each is to it. */
typedef struct {
    uint8_t indices[PALETTE_SIZE];
    float nearness[PALETTE_SIZE];
    uint32_t count;
} Candidates;

static void propose(Candidates *candidates, uint8_t index, float nearness) {
    uint32_t nth = 0;
    while (nth < candidates->count && candidates->indices[nth] != index) {
        nth++;
    }
    candidates->count = MAX(candidates->count, nth + 1);
    candidates->indices[nth] = index;
    candidates->nearness[nth] += nearness;
}

/* Those of a pixel and of the eight around it, its own first. */
static Candidates candidates_at(const IndexedPicture *original, int32_t x, int32_t y) {
    static const int8_t around[][3] = {{0, 0, 6},   {-1, 0, 2}, {1, 0, 2},  {0, -1, 2}, {0, 1, 2},
                                       {-1, -1, 1}, {1, -1, 1}, {-1, 1, 1}, {1, 1, 1}};
    Candidates candidates = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(around); i++) {
        const uint32_t column = (uint32_t)(x + around[i][0]);
        const uint32_t row = (uint32_t)(y + around[i][1]);
        if (column < original->width && row < original->height &&
            original->pixels[row * original->width + column] != INDEX_TRANSPARENT) {
            propose(&candidates, original->pixels[row * original->width + column], around[i][2]);
        }
    }
    return candidates;
}

static Candidates candidates_anywhere(const IndexedPicture *original) {
    Candidates candidates = {0};
    for (size_t i = 0; i < (size_t)original->width * original->height; i++) {
        if (original->pixels[i] != INDEX_TRANSPARENT) {
            propose(&candidates, original->pixels[i], 0);
        }
    }
    for (uint32_t nth = 0; nth < candidates.count; nth++) {
        candidates.nearness[nth] = 1;
    }
    return candidates;
}

/* Nearness picks the two entries, with likeness of colour; likeness alone mixes them, so that a
 * gradient between two entries stays a gradient under any palette. */
static Guide guide_for(Color color, const Candidates *candidates, const Color *palette) {
    uint8_t best[2] = {candidates->indices[0], candidates->indices[0]};
    float scores[2] = {0};
    for (uint32_t nth = 0; nth < candidates->count; nth++) {
        const uint8_t index = candidates->indices[nth];
        const int distance = color_distance(color, palette[index]);
        if (distance == 0) {
            return (Guide){index, index, 0, color.alpha};
        }
        const float score = candidates->nearness[nth] / (float)(distance * distance);
        if (score > scores[0]) {
            best[1] = scores[0] > 0 ? best[0] : index;
            scores[1] = scores[0];
            best[0] = index;
            scores[0] = score;
        } else if (score > scores[1]) {
            best[1] = index;
            scores[1] = score;
        }
    }
    const Color a = palette[best[0]];
    const Color b = palette[best[1]];
    const int line[] = {b.red - a.red, b.green - a.green, b.blue - a.blue};
    const int length = line[0] * line[0] + line[1] * line[1] + line[2] * line[2];
    const int along = (color.red - a.red) * line[0] + (color.green - a.green) * line[1] +
                      (color.blue - a.blue) * line[2];
    const int share = length ? CLAMP(along, 0, length) * UINT8_MAX / length : 0;
    return (Guide){best[0], best[1], (uint8_t)share, color.alpha};
}

/* The first texel whose centre is in a pixel of the original, or past it. */
static uint32_t first_texel(uint32_t pixel, uint32_t pixels, uint32_t texels) {
    return (2 * pixel * texels + pixels - 1) / (2 * pixels);
}

static void guide_pixel(Artwork *artwork, const IndexedPicture *original, uint32_t x, uint32_t y,
                        const Candidates *candidates) {
    const uint32_t left = first_texel(x, original->width, artwork->width);
    const uint32_t right = first_texel(x + 1, original->width, artwork->width);
    const uint32_t bottom = first_texel(y + 1, original->height, artwork->height);
    for (uint32_t row = first_texel(y, original->height, artwork->height); row < bottom; row++) {
        for (uint32_t at = row * artwork->width + left; at < row * artwork->width + right; at++) {
            artwork->guides[at] = guide_for(artwork->colors[at], candidates, artwork->palette);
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
    for (uint32_t y = 0; y < original->height; y++) {
        for (uint32_t x = 0; x < original->width; x++) {
            const Candidates near = candidates_at(original, (int32_t)x, (int32_t)y);
            guide_pixel(&artwork, original, x, y, near.count ? &near : &anywhere);
        }
    }
    return artwork;
}

void artwork_clear(Artwork *artwork) {
    g_free(artwork->guides);
    g_free(artwork->colors);
    *artwork = (Artwork){0};
}
