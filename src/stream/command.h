/* One thing that a program drew. */
#pragma once

#include "picture/picture.h"

typedef enum { COMMAND_SPRITE, COMMAND_POINT, COMMAND_FILL } CommandKind;

/* How a command's pixels meet those under them. INDEX_TRANSPARENT never draws. */
typedef enum {
    BLEND_OPAQUE, /* replaces them */
    BLEND_MASKED, /* replaces them, except where the source is colour 0 */
    BLEND_OR,     /* ORs the indices */
    BLEND_SOLID,  /* replaces them with `color`, as a hit flash does */
    BLEND_BEHIND, /* replaces only colour 0 */
} Blend;

/* Ideal positions are in these parts of a pixel. */
enum { SUBPIXELS = 256 };

/* The mask of a sprite that is not scaled. */
enum { KEEP_ALL = 0xffff };

typedef struct {
    CommandKind kind;
    Blend blend;
    uint8_t color;   /* of a point, a fill, or a solid sprite */
    uint32_t sprite; /* the unscaled source, as an index into the atlas */
    /* Source column c survives if bit 15 - c % 16 is set, and survivors are packed. Rows alike. */
    uint16_t column_mask, row_mask;
    Rect area;  /* the pixels that the machine drew, before clipping */
    Rect ideal; /* where they belong with no rounding, in SUBPIXELS */
    Rect clip;
    uint32_t object;  /* the same from frame to frame for one moving thing; 0 if unknown */
    uint32_t routine; /* address of the hook that saw it drawn */
    uint32_t source;  /* address of its graphics; 0 if none */
} Command;
