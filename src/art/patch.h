/* A patch is as much of a frame as one hardware sprite covers, on its way to being a tile. Its
 * arrays have an element for each stage pixel, row after row. */
#pragma once

#include "art/color_match.h"

/* A patch as one mode's pixels have it, before its colours are limited. */
typedef struct {
    const ColorMatch *pixels[TILE_PIXEL_LIMIT]; /* NULL where it is clear */
    Swatches *colors;                           /* the machine's */
    float error;                                /* of getting this far */
} Draft;

typedef enum { LOST_COLORS = 1, LOST_DETAIL = 2, LOST_LIKENESS = 4 } Loss;

typedef struct {
    const ColorMatch *pixels[TILE_PIXEL_LIMIT];
    uint8_t stencil[TILE_PIXEL_LIMIT];
} PatchSource;

typedef struct {
    PatchSource source;
    Swatches *colors; /* the source's own */
    Draft drafts[MODE_LIMIT];

    /* What the machine will show. */
    unsigned mode;
    Swatches *inks; /* for pixel values from 1 */
    uint8_t color;  /* the sprite's, or its palette */
    uint8_t values[TILE_PIXEL_LIMIT];
    unsigned losses; /* a sum of Loss */
} Patch;

Patch *patch_new(const PatchSource *source, const ArtMachine *machine);
void patch_free(Patch *patch);

/* Sets the values and losses, once mode and inks are chosen. */
void patch_finish(Patch *patch, const ArtMachine *machine);
