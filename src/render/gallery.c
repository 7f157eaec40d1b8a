#include "render/gallery.h"

#include <math.h>

/* Past this many texels everything is made afresh, as it is next drawn. */
enum { TEXEL_BUDGET = 1 << 25, UPSCALE_DETAIL_LIMIT = 12 };

typedef struct {
    Artwork artwork;
    int64_t revision; /* of the replacement, or one of the below */
    uint32_t detail;
} Exhibit;

enum { UPSCALED = -1, ENLARGED = -2 };

struct Gallery {
    const Atlas *atlas;
    Style style;
    GHashTable *exhibits; /* by sprite */
    size_t texels;
    uint32_t serials;
};

static void free_exhibit(void *exhibit) {
    artwork_clear(&((Exhibit *)exhibit)->artwork);
    g_free(exhibit);
}

Gallery *gallery_new(const Atlas *atlas) {
    Gallery *gallery = g_new0(Gallery, 1);
    gallery->atlas = atlas;
    gallery->exhibits = g_hash_table_new_full(NULL, NULL, NULL, free_exhibit);
    return gallery;
}

void gallery_free(Gallery *gallery) {
    g_hash_table_unref(gallery->exhibits);
    g_free(gallery);
}

void gallery_begin(Gallery *gallery, const Style *style) {
    gallery->style = *style;
    if (gallery->texels > TEXEL_BUDGET) {
        g_hash_table_remove_all(gallery->exhibits);
        gallery->texels = 0;
    }
}

static uint32_t detail_for(const Style *style, const IndexedPicture *original,
                           const Replacement *replacement) {
    const uint32_t wanted = (uint32_t)ceil(style->scale - 1e-9);
    const uint32_t fitting = ARTWORK_SIDE_LIMIT / MAX(original->width, original->height);
    /* Past a replacement's own detail the result is the same, and need not be made again. */
    const uint32_t useful = replacement
                                ? 1 + MAX((replacement->picture.width - 1) / original->width,
                                          (replacement->picture.height - 1) / original->height)
                                : UPSCALE_DETAIL_LIMIT;
    return MIN(wanted, MIN(fitting, useful));
}

const Artwork *gallery_find(Gallery *gallery, uint32_t sprite, bool scaled) {
    const Style *style = &gallery->style;
    const Sprite *original = atlas_sprite(gallery->atlas, sprite);
    const Replacement *replacement =
        style->pack ? pack_find(style->pack, original->id, style->palette) : NULL;
    if (!replacement && (style->scale <= 1 || !(style->upscale || (style->enlarge && !scaled)))) {
        return NULL;
    }
    const uint32_t detail = detail_for(style, &original->picture, replacement);
    const int64_t revision = replacement      ? (int64_t)replacement->revision
                             : style->upscale ? UPSCALED
                                              : ENLARGED;
    Exhibit *exhibit = g_hash_table_lookup(gallery->exhibits, GUINT_TO_POINTER(sprite));
    if (!exhibit) {
        exhibit = g_new0(Exhibit, 1);
        g_hash_table_insert(gallery->exhibits, GUINT_TO_POINTER(sprite), exhibit);
    }
    Artwork *artwork = &exhibit->artwork;
    if (exhibit->revision != revision || exhibit->detail != detail) {
        gallery->texels -= (size_t)artwork->width * artwork->height;
        artwork_clear(artwork);
        *exhibit =
            (Exhibit){replacement ? artwork_of_replacement(replacement, &original->picture, detail)
                      : style->upscale ? artwork_upscale(&original->picture, detail)
                                       : artwork_enlarge(&original->picture, detail),
                      revision, detail};
        artwork->serial = ++gallery->serials;
        gallery->texels += (size_t)artwork->width * artwork->height;
    }
    return artwork;
}
