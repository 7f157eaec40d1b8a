#include "trace/drawing.h"

#include "picture/rect.h"

void cell_decode(const uint16_t planes[CELL_PLANES], uint8_t indices[CELL_PIXELS]) {
    uint16_t words[CELL_PLANES];
    for (size_t plane = 0; plane < CELL_PLANES; plane++) {
        words[plane] = GUINT16_TO_BE(planes[plane]);
    }
    planar_decode_screen((const uint8_t *)words, CELL_PLANES, CELL_PIXELS, indices);
}

uint32_t drawing_source_stride(const Drawing *drawing) {
    const Cell *cells = drawing->cells;
    const uint32_t stride = drawing->count > 1 ? cells[1].source - cells[0].source : 0;
    for (guint i = 0; i < drawing->count; i++) {
        if (!cells[i].source_planes || cells[i].source != cells[0].source + i * stride) {
            return 0;
        }
    }
    return stride <= UINT16_MAX ? stride : 0;
}

Drawing drawing_of_screen(Ram ram, uint32_t screen, Cell *cells) {
    for (uint32_t i = 0; i < SCREEN_CELLS; i++) {
        cells[i] =
            (Cell){.column = (int16_t)(i % SCREEN_COLUMNS), .row = (int16_t)(i / SCREEN_COLUMNS)};
        for (uint32_t plane = 0; plane < CELL_PLANES; plane++) {
            cells[i].planes[plane] = ram_word(ram, screen + i * CELL_BYTES + 2 * plane);
            cells[i].drawn[plane] = UINT16_MAX;
        }
    }
    return (Drawing){screen, cells, .count = SCREEN_CELLS};
}

static void measure(const Drawing *drawing, Sighting *sighting) {
    bool clears = false;
    bool is_partial = false;
    for (const Cell *cell = drawing->cells; cell < drawing->cells + drawing->count; cell++) {
        const uint16_t pixels = cell_pixels(cell);
        if (!pixels) {
            continue;
        }
        const int32_t skipped = __builtin_clz(pixels) - CELL_PIXELS;
        const Rect span = {cell->column * CELL_PIXELS + skipped, cell->row,
                           CELL_PIXELS - skipped - __builtin_ctz(pixels), 1};
        sighting->area = rect_union(sighting->area, span);
        sighting->pixels += (uint32_t)__builtin_popcount(pixels);
        for (int plane = 0; plane < CELL_PLANES; plane++) {
            clears |= (cell->drawn[plane] & ~cell->planes[plane]) != 0;
            is_partial |= cell->drawn[plane] != pixels;
        }
    }
    sighting->ors = is_partial && !clears;
}

static void paint_cell(const Cell *cell, Sighting *sighting) {
    uint8_t indices[CELL_PIXELS];
    cell_decode(sighting->ors ? cell->drawn : cell->planes, indices);
    const Rect area = sighting->area;
    const int32_t first = (cell->row - area.y) * area.width + cell->column * CELL_PIXELS - area.x;
    const uint16_t pixels = cell_pixels(cell);
    if (pixels == UINT16_MAX) {
        memcpy(sighting->picture.pixels + first, indices, CELL_PIXELS);
        return;
    }
    for (unsigned rest = pixels; rest; rest &= rest - 1) {
        const int x = CELL_PIXELS - 1 - __builtin_ctz(rest);
        sighting->picture.pixels[first + x] = indices[x];
    }
}

void sighting_from_drawing(const Drawing *drawing, Sighting *sighting) {
    *sighting = (Sighting){.picture = sighting->picture};
    measure(drawing, sighting);
    if (!sighting->pixels) {
        return;
    }
    IndexedPicture *picture = &sighting->picture;
    indexed_picture_resize(picture, (uint32_t)sighting->area.width,
                           (uint32_t)sighting->area.height);
    const size_t size = (size_t)picture->width * picture->height;
    memset(picture->pixels, INDEX_TRANSPARENT, size);
    for (guint i = 0; i < drawing->count; i++) {
        paint_cell(&drawing->cells[i], sighting);
    }
    sighting->is_fill = memcmp(picture->pixels, picture->pixels + 1, size - 1) == 0;
}

static Rect trim(IndexedPicture *picture) {
    const int32_t width = (int32_t)picture->width;
    Rect kept = {0};
    for (int32_t y = 0; y < (int32_t)picture->height; y++) {
        const uint8_t *row = picture->pixels + (ptrdiff_t)y * width;
        int32_t left = 0;
        int32_t right = width;
        while (left < right && row[left] == INDEX_TRANSPARENT) {
            left++;
        }
        while (left < right && row[right - 1] == INDEX_TRANSPARENT) {
            right--;
        }
        kept = rect_union(kept, (Rect){left, y, right - left, 1});
    }
    for (ptrdiff_t y = 0; y < kept.height; y++) {
        memmove(picture->pixels + y * kept.width, picture->pixels + (kept.y + y) * width + kept.x,
                (size_t)kept.width);
    }
    picture->width = (uint32_t)kept.width;
    picture->height = (uint32_t)kept.height;
    return kept;
}

Rect picture_decode_trimmed(const PlanarLayout *layout, bool skips_color_0, Ram memory,
                            uint32_t address, IndexedPicture *picture) {
    if (!planar_decode(layout, memory.bytes, memory.size, address, picture, NULL)) {
        picture->width = picture->height = 0;
    }
    for (size_t i = 0; skips_color_0 && i < (size_t)picture->width * picture->height; i++) {
        picture->pixels[i] = picture->pixels[i] ? picture->pixels[i] : INDEX_TRANSPARENT;
    }
    return trim(picture);
}

bool picture_explains(const IndexedPicture *whole, int32_t x, int32_t y, const IndexedPicture *part,
                      Rect area, Rect window) {
    const Rect place = {x, y, (int32_t)whole->width, (int32_t)whole->height};
    if (!rect_contains(place, area)) {
        return false;
    }
    for (ptrdiff_t row = 0; row < area.height; row++) {
        if (memcmp(whole->pixels + (area.y - y + row) * place.width + area.x - x,
                   part->pixels + row * area.width, (size_t)area.width) != 0) {
            return false;
        }
    }
    const Rect seen = rect_intersect(place, window);
    for (int32_t row = seen.y; !rect_equal(seen, area) && row < seen.y + seen.height; row++) {
        for (int32_t column = seen.x; column < seen.x + seen.width; column++) {
            if (whole->pixels[(row - y) * place.width + column - x] != INDEX_TRANSPARENT &&
                !rect_contains(area, (Rect){column, row, 1, 1})) {
                return false;
            }
        }
    }
    return true;
}

bool picture_locate(const IndexedPicture *whole, const IndexedPicture *part, Rect area, Rect window,
                    Rect *place) {
    const int32_t width = (int32_t)whole->width;
    const int32_t height = (int32_t)whole->height;
    for (int32_t y = area.y; y + height >= area.y + area.height; y--) {
        for (int32_t x = area.x; x + width >= area.x + area.width; x--) {
            if (whole->pixels[(area.y - y) * width + area.x - x] == part->pixels[0] &&
                picture_explains(whole, x, y, part, area, window)) {
                *place = (Rect){x, y, width, height};
                return true;
            }
        }
    }
    return false;
}
