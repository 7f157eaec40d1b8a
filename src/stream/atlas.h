/* Every distinct sprite of a capture, numbered from 0 in order of first appearance. A sprite's
 * identity is its size and pixels; name, hotspot and address are those it was first seen with. */
#pragma once

#include "picture/picture.h"

#include <stdbool.h>

typedef struct {
    uint8_t bytes[16];
} SpriteId;

typedef struct {
    IndexedPicture picture; /* indices below PALETTE_SIZE, or INDEX_TRANSPARENT */
    const char *name;       /* may be NULL going in; "" coming out */
    int32_t hotspot_x, hotspot_y;
    uint32_t source; /* address of its graphics */
    SpriteId id;     /* set by the atlas */
    bool lost;       /* set by the atlas: one transparent pixel in place of a damaged sprite */
} Sprite;

typedef struct Atlas Atlas;

Atlas *atlas_new(void);
void atlas_free(Atlas *atlas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Atlas, atlas_free)

/* Gives the index of the sprite with this picture, adding a copy if it is new. Fails if the picture
 * is not a valid sprite or the atlas is full. */
bool atlas_add(Atlas *atlas, const Sprite *sprite, uint32_t *index, GError **error);

/* Adds lost sprites until there are `count`, so that later ones keep their numbers. */
void atlas_pad(Atlas *atlas, uint32_t count);

uint32_t atlas_count(const Atlas *atlas);

/* `index` is below the count. The sprite lives as long as the atlas. */
const Sprite *atlas_sprite(const Atlas *atlas, uint32_t index);

/* 32 hexadecimal digits, for the caller to free. */
char *sprite_id_text(SpriteId id);
