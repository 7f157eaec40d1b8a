/* A sprite in more detail than the machine had, which still follows the machine's palette: each
 * texel stands for a mix of two palette entries. */
#pragma once

#include "pack/pack.h"

typedef struct {
    uint8_t first, second; /* palette indices */
    uint8_t share;         /* of the second, out of 255 */
    uint8_t alpha;
} Guide;

typedef struct {
    uint32_t width, height;
    Guide *guides;
    /* A replacement's own colours, and the palette that they were chosen for. Otherwise NULL, and a
     * texel is just its mix. */
    Color *colors;
    Color palette[PALETTE_SIZE];
    uint32_t serial; /* unique to this artwork, and above 0 */
} Artwork;

/* Ties each texel of a replacement to the entries that the original uses there. A replacement with
 * more than `detail` texels to an original pixel is reduced to that. */
Artwork artwork_of_replacement(const Replacement *replacement, const IndexedPicture *original,
                               uint32_t detail);

/* The original with its staircases made into slopes, `detail` times the size. Its outermost texels
 * are as opaque as the original's, so tiles still meet. */
Artwork artwork_upscale(const IndexedPicture *original, uint32_t detail);

/* The original, `detail` times the size, and no different. */
Artwork artwork_enlarge(const IndexedPicture *original, uint32_t detail);

void artwork_clear(Artwork *artwork);

/* To both kinds of artwork, the original goes on unchanged past its edges. */
static inline uint8_t artwork_index_at(const IndexedPicture *picture, int32_t x, int32_t y) {
    return picture->pixels[CLAMP(y, 0, (int32_t)picture->height - 1) * (int32_t)picture->width +
                           CLAMP(x, 0, (int32_t)picture->width - 1)];
}
