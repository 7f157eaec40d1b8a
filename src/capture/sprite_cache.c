#include "capture/sprite_cache.h"

enum { MEMORY_LIMIT = 16 << 20 };

typedef struct {
    uint32_t address;
    PlanarLayout layout;
} Key;

typedef struct {
    Key key;
    uint32_t index;
    size_t size;
    uint8_t bytes[];
} Entry;

struct SpriteCache {
    Atlas *atlas;
    GHashTable *entries; /* a set of Entry, found by Key */
    size_t memory;
    IndexedPicture decoded;
};

static guint hash_key(const void *pointer) {
    const Key *key = pointer;
    return key->address ^ key->layout.height << 22 ^ key->layout.width << 12;
}

static gboolean keys_equal(const void *first, const void *second) {
    const PlanarLayout *a = &((const Key *)first)->layout;
    const PlanarLayout *b = &((const Key *)second)->layout;
    return ((const Key *)first)->address == ((const Key *)second)->address &&
           a->width == b->width && a->height == b->height && a->planes == b->planes &&
           a->interleave == b->interleave && a->mask == b->mask &&
           a->mask_set_draws == b->mask_set_draws && a->mask_copies == b->mask_copies &&
           a->header == b->header && a->row_stride == b->row_stride;
}

SpriteCache *sprite_cache_new(Atlas *atlas) {
    SpriteCache *cache = g_new0(SpriteCache, 1);
    cache->atlas = atlas;
    cache->entries = g_hash_table_new_full(hash_key, keys_equal, g_free, NULL);
    return cache;
}

void sprite_cache_free(SpriteCache *cache) {
    g_hash_table_unref(cache->entries);
    indexed_picture_clear(&cache->decoded);
    g_free(cache);
}

bool sprite_cache_find(SpriteCache *cache, uint32_t address, const PlanarLayout *layout,
                       const uint8_t *bytes, uint32_t *index) {
    const Entry *entry = g_hash_table_lookup(cache->entries, &(Key){address, *layout});
    if (!entry || memcmp(entry->bytes, bytes, entry->size) != 0) {
        return false;
    }
    *index = entry->index;
    return true;
}

bool sprite_cache_add(SpriteCache *cache, const Sprite *like, const PlanarLayout *layout,
                      const uint8_t *bytes, uint32_t *index, GError **error) {
    const size_t size = planar_size(layout);
    if (!planar_decode(layout, bytes, size, 0, &cache->decoded, error)) {
        return false;
    }
    Sprite sprite = *like;
    sprite.picture = cache->decoded;
    if (!atlas_add(cache->atlas, &sprite, index, error)) {
        return false;
    }

    if (cache->memory > MEMORY_LIMIT) {
        g_hash_table_remove_all(cache->entries);
        cache->memory = 0;
    }
    Entry *entry = g_malloc(sizeof *entry + size);
    *entry = (Entry){{like->source, *layout}, *index, size};
    memcpy(entry->bytes, bytes, size);
    if (g_hash_table_add(cache->entries, entry)) {
        cache->memory += sizeof *entry + size;
    }
    return true;
}
