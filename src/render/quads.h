/* All drawing is a queue of rectangles. Neighbours in the queue that share a shader and a mix
 * become one instanced draw call. */
#pragma once

#include "render/surface.h"

/* Each is a file in shaders/, which says what it takes as arguments. */
typedef enum {
    SHADER_INDEX,
    SHADER_PALETTE,
    SHADER_COPY,
    SHADER_COPY_FILTERED, /* the same, with a bilinear sample in place of the nearest */
    SHADER_SPRITE,
    SHADER_SPRITE_GENERAL,
    SHADER_DISC,
    SHADER_FLAT,
    SHADER_COUNT,
} Shader;

/* Colours are multiplied by their alpha. MIX_BEHIND finds colour 0 by its alpha of 0. */
typedef enum {
    MIX_REPLACE,
    MIX_OR,
    MIX_OVER,
    MIX_COVER, /* like MIX_OVER, but the shader's second output says how much is hidden */
    MIX_HIDE,  /* the half of MIX_OVER that dims what is there */
    MIX_ADD,   /* and the other half */
    MIX_BEHIND,
    MIX_LIFT, /* takes away the colour that MIX_BEHIND would add, and leaves alpha */
} Mix;

typedef union {
    float reals[4];
    int32_t integers[4];
} Vector;

typedef struct {
    Rect bounds; /* in pixels of the target */
    Vector arguments[3];
} Quad;

typedef struct Quads Quads;

Quads *quads_new(GError **error);
void quads_free(Quads *quads);

/* Whether they are drawn by llvmpipe, on which the two copying shaders are far the quickest. */
bool quads_are_software(const Quads *quads);

void quads_add(Quads *quads, Shader shader, Mix mix, const Quad *quad);

/* Draws the queue and empties it. Shaders see `image` and `table`; either may be NULL. */
void quads_draw(Quads *quads, const Surface *target, const Surface *image, const Table *table);
