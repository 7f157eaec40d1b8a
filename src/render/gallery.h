/* The artwork of the sprites that have been drawn, made when first needed. */
#pragma once

#include "render/artwork.h"

/* In texels. It bounds an artwork's detail. */
enum { ARTWORK_SIDE_LIMIT = 4094 };

typedef struct {
    Pack *pack; /* or NULL */
    bool upscale;
    /* Other sprites are enlarged in whole steps, so that a bilinear sample keeps them crisp. */
    bool enlarge;
    double scale;         /* output pixels to one of the machine's */
    const Color *palette; /* the frame's */
} Style;

typedef struct Gallery Gallery;

Gallery *gallery_new(const Atlas *atlas);
void gallery_free(Gallery *gallery);

/* Starts a frame. Artwork found before is no longer valid. */
void gallery_begin(Gallery *gallery, const Style *style);

/* NULL if the sprite is drawn as it is. One that the game has `scaled` is never merely enlarged. */
const Artwork *gallery_find(Gallery *gallery, uint32_t sprite, bool scaled);
