/* Saves decoding and hashing a sprite each time it is drawn. It keeps the bytes that each came
 * from, so graphics that have changed in RAM are never mistaken for the old ones. Its size is
 * bounded. */
#pragma once

#include "picture/planar.h"
#include "stream/atlas.h"

typedef struct SpriteCache SpriteCache;

SpriteCache *sprite_cache_new(Atlas *atlas);
void sprite_cache_free(SpriteCache *cache);

/* `bytes` are the planar_size(layout) bytes at `address`. Allocates nothing. */
bool sprite_cache_find(SpriteCache *cache, uint32_t address, const PlanarLayout *layout,
                       const uint8_t *bytes, uint32_t *index);

/* Decodes the bytes into the atlas, with the address, name and hotspot of `like`. */
bool sprite_cache_add(SpriteCache *cache, const Sprite *like, const PlanarLayout *layout,
                      const uint8_t *bytes, uint32_t *index, GError **error);
