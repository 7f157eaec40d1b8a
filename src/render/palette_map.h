/* A frame's palette changes, as rectangles that each show one palette. */
#pragma once

#include "stream/frame.h"

typedef struct {
    Color colors[PALETTE_SIZE];
} Palette;

typedef struct {
    Rect area;
    uint32_t palette; /* an index into `palettes` */
} Region;

typedef struct {
    GArray *palettes; /* of Palette; every colour is opaque */
    GArray *regions;  /* of Region, in reading order; they tile the picture */
} PaletteMap;

void palette_map_init(PaletteMap *map);
void palette_map_clear(PaletteMap *map);
void palette_map_update(PaletteMap *map, const Frame *frame);

/* The index of the first region that reaches down to `row`. */
guint palette_map_find_row(const PaletteMap *map, int32_t row);
