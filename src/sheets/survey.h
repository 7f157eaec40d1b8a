/* How a stream uses each of its sprites, and the colours in which each is best shown.
 *
 * Sprites have no palette of their own. A scene is a run of frames whose palettes differ only as
 * cycling makes them differ, and a sprite takes its colours from the fullest, longest scene that
 * shows it. */
#pragma once

#include "stream/reader.h"

typedef struct {
    uint32_t sprite;        /* its index in the atlas */
    uint64_t uses;          /* commands that draw it, over all frames */
    uint32_t frames;        /* that show it */
    uint32_t example_frame; /* shows it in its scene, if any does */
    bool masks_color_0;     /* colour 0 is see-through wherever it is drawn */
    bool ever_masks;        /* or at least somewhere */
    Rect example_area;      /* where the example frame shows it */
    Color palette[PALETTE_SIZE];
} SpriteUse;

/* Returns a SpriteUse for each sprite that is not lost, in order of address and then identity, so
 * that the order does not depend on the course of the run. */
GArray *survey_sprites(StreamReader *reader, GError **error);

/* The same, but a stream with no sprites is an error that names its `path`. */
GArray *survey_for_export(StreamReader *reader, const char *path, GError **error);
