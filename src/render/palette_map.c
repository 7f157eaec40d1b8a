#include "render/palette_map.h"

void palette_map_init(PaletteMap *map) {
    map->palettes = g_array_new(FALSE, FALSE, sizeof(Palette));
    map->regions = g_array_new(FALSE, FALSE, sizeof(Region));
}

void palette_map_clear(PaletteMap *map) {
    g_clear_pointer(&map->palettes, g_array_unref);
    g_clear_pointer(&map->regions, g_array_unref);
}

/* Pixels from `start` up to `end` in reading order are the end of a row, whole rows, and the
 * beginning of a row. */
static void add_span(PaletteMap *map, Palette palette, int32_t start, int32_t end, int32_t width) {
    if (start >= end) {
        return;
    }
    while (start < end) {
        Region region = {{start % width, start / width, width, 1}, map->palettes->len};
        if (region.area.x == 0 && end - start >= width) {
            region.area.height = (end - start) / width;
        } else {
            region.area.width = MIN(width - region.area.x, end - start);
        }
        g_array_append_val(map->regions, region);
        start += region.area.width * region.area.height;
    }
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        palette.colors[i].alpha = UINT8_MAX;
    }
    g_array_append_val(map->palettes, palette);
}

void palette_map_update(PaletteMap *map, const Frame *frame) {
    const int32_t width = (int32_t)frame->picture.width;
    const int32_t end = width * (int32_t)frame->picture.height;
    g_array_set_size(map->palettes, 0);
    g_array_set_size(map->regions, 0);
    Palette palette;
    memcpy(palette.colors, frame->palette, sizeof palette.colors);
    int32_t start = 0;
    for (guint i = 0; i < frame->palette_changes->len; i++) {
        const PaletteChange *change = &g_array_index(frame->palette_changes, PaletteChange, i);
        const int32_t place = CLAMP(change->row * width + MIN(change->column, width), start, end);
        add_span(map, palette, start, place, width);
        palette.colors[change->index % PALETTE_SIZE] = change->color;
        start = place;
    }
    add_span(map, palette, start, end, width);
}

guint palette_map_find_row(const PaletteMap *map, int32_t row) {
    guint low = 0;
    guint high = map->regions->len;
    while (low < high) {
        const guint middle = (low + high) / 2;
        const Rect area = g_array_index(map->regions, Region, middle).area;
        if (area.y + area.height <= row) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}
