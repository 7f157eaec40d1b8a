#include "stream/atlas.h"

#include "base/error.h"
#include "stream/frame.h"
#include "stream/limits.h"

#include <xxhash.h>

struct Atlas {
    GPtrArray *sprites;
    GHashTable *index_by_id;
    size_t pixel_count;
};

static uint8_t lost_pixel = INDEX_TRANSPARENT;
static Sprite lost_sprite = {.picture = {1, 1, &lost_pixel}, .name = "", .lost = true};

static guint hash_id(gconstpointer id) {
    guint hash;
    memcpy(&hash, id, sizeof hash);
    return hash;
}

static gboolean ids_equal(gconstpointer a, gconstpointer b) {
    return memcmp(a, b, sizeof(SpriteId)) == 0;
}

static void free_sprite(gpointer data) {
    Sprite *sprite = data;
    if (!sprite->lost) {
        indexed_picture_clear(&sprite->picture);
        g_free((char *)sprite->name);
        g_free(sprite);
    }
}

Atlas *atlas_new(void) {
    Atlas *atlas = g_new0(Atlas, 1);
    atlas->sprites = g_ptr_array_new_with_free_func(free_sprite);
    atlas->index_by_id = g_hash_table_new(hash_id, ids_equal);
    return atlas;
}

void atlas_free(Atlas *atlas) {
    if (atlas) {
        g_hash_table_unref(atlas->index_by_id);
        g_ptr_array_unref(atlas->sprites);
        g_free(atlas);
    }
}

/* Packs name their files by this, so it must never change. */
static SpriteId identify(const IndexedPicture *picture) {
    const uint64_t seed = (uint64_t)picture->height << 32 | picture->width;
    const size_t size = (size_t)picture->width * picture->height;
    XXH128_canonical_t canonical;
    XXH128_canonicalFromHash(&canonical, XXH3_128bits_withSeed(picture->pixels, size, seed));
    SpriteId id;
    memcpy(id.bytes, canonical.digest, sizeof id.bytes);
    return id;
}

static bool check_new_pixels(const Atlas *atlas, const uint8_t *pixels, size_t count,
                             GError **error) {
    if (atlas_count(atlas) >= ATLAS_SPRITE_LIMIT ||
        atlas->pixel_count + count > ATLAS_PIXEL_LIMIT) {
        g_set_error(error, SPRITELOOM_ERROR, ERROR_FULL,
                    "the atlas is full: its limits are %d sprites and %d pixels.",
                    ATLAS_SPRITE_LIMIT, ATLAS_PIXEL_LIMIT);
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        if (pixels[i] >= PALETTE_SIZE && pixels[i] != INDEX_TRANSPARENT) {
            return error_set(error, "a sprite has colour %u; the palette has %d.", pixels[i],
                             PALETTE_SIZE);
        }
    }
    return true;
}

bool atlas_add(Atlas *atlas, const Sprite *sprite, uint32_t *index, GError **error) {
    const IndexedPicture *picture = &sprite->picture;
    const size_t count = (size_t)picture->width * picture->height;
    if (!count || MAX(picture->width, picture->height) > SPRITE_SIDE_LIMIT) {
        return error_set(error, "a sprite of %ux%u pixels: each side must be from 1 to %d.",
                         picture->width, picture->height, SPRITE_SIDE_LIMIT);
    }
    const SpriteId id = identify(picture);
    gpointer known = NULL;
    if (g_hash_table_lookup_extended(atlas->index_by_id, &id, NULL, &known)) {
        *index = GPOINTER_TO_UINT(known);
        return true;
    }
    if (!check_new_pixels(atlas, picture->pixels, count, error)) {
        return false;
    }
    Sprite *copy = g_memdup2(sprite, sizeof *sprite);
    copy->picture.pixels = g_memdup2(picture->pixels, count);
    const char *name = sprite->name ? sprite->name : "";
    copy->name = g_strndup(name, strnlen(name, SPRITE_NAME_LIMIT));
    copy->id = id;
    copy->lost = false;
    *index = atlas_count(atlas);
    g_ptr_array_add(atlas->sprites, copy);
    g_hash_table_insert(atlas->index_by_id, &copy->id, GUINT_TO_POINTER(*index));
    atlas->pixel_count += count;
    return true;
}

void atlas_pad(Atlas *atlas, uint32_t count) {
    while (atlas_count(atlas) < count) {
        g_ptr_array_add(atlas->sprites, &lost_sprite);
    }
}

uint32_t atlas_count(const Atlas *atlas) {
    return atlas->sprites->len;
}

const Sprite *atlas_sprite(const Atlas *atlas, uint32_t index) {
    return g_ptr_array_index(atlas->sprites, index);
}

char *sprite_id_text(SpriteId id) {
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < sizeof id.bytes; i++) {
        g_string_append_printf(text, "%02x", id.bytes[i]);
    }
    return g_string_free(text, false);
}
