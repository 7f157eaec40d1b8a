#include "picture/planar.h"

#include "base/error.h"

/* Eight bits as eight bytes, the highest bit in the lowest byte. */
#define SPREAD(bits) ((((bits)*0x8040201008040201ULL) >> 7) & 0x0101010101010101ULL)
#define SPREAD4(n) SPREAD(n), SPREAD((n) + 1), SPREAD((n) + 2), SPREAD((n) + 3)
#define SPREAD16(n) SPREAD4(n), SPREAD4((n) + 4), SPREAD4((n) + 8), SPREAD4((n) + 12)
#define SPREAD64(n) SPREAD16(n), SPREAD16((n) + 16), SPREAD16((n) + 32), SPREAD16((n) + 48)
static const uint64_t spread[256] = {SPREAD64(0), SPREAD64(64), SPREAD64(128), SPREAD64(192)};

enum { MASK_COPY_LIMIT = 4, GAP_LIMIT = 1 << 24 };

/* Distances in bytes. A unit is the run of one plane that is stored in one piece. */
typedef struct {
    size_t unit, unit_step, plane_step, row_step;
    size_t row_size, size;
} Geometry;

static size_t mask_planes(const PlanarLayout *layout) {
    return layout->mask == MASK_NONE ? 0 : MAX(layout->mask_copies, 1);
}

static Geometry measure(const PlanarLayout *layout) {
    const size_t planes = layout->planes + mask_planes(layout);
    const bool bytes = layout->interleave == INTERLEAVE_BYTE;
    const bool whole_planes = layout->interleave == INTERLEAVE_PLANE;
    const size_t plane_row = bytes ? (layout->width + 7) / 8 : (layout->width + 15) / 16 * 2;
    Geometry geometry;
    geometry.unit = bytes ? 1 : layout->interleave == INTERLEAVE_WORD ? 2 : plane_row;
    geometry.unit_step = geometry.unit * planes;
    geometry.row_size = whole_planes ? plane_row : plane_row * planes;
    geometry.row_step = layout->row_stride ? layout->row_stride : geometry.row_size;
    geometry.plane_step = whole_planes ? geometry.row_step * layout->height : geometry.unit;
    geometry.size =
        layout->header + geometry.row_step * layout->height * (whole_planes ? planes : 1);
    return geometry;
}

bool planar_check(const PlanarLayout *layout, GError **error) {
    if (!layout->width || !layout->height ||
        MAX(layout->width, layout->height) > PLANAR_SIDE_LIMIT) {
        return error_set(error, "graphics of %ux%u pixels: each side must be from 1 to %d.",
                         layout->width, layout->height, PLANAR_SIDE_LIMIT);
    }
    if (!layout->planes || layout->planes > PLANAR_PLANE_LIMIT) {
        return error_set(error, "graphics of %u planes: there must be from 1 to %d.",
                         layout->planes, PLANAR_PLANE_LIMIT);
    }
    if (layout->mask_copies > MASK_COPY_LIMIT) {
        return error_set(error, "a mask stored %u times: the limit is %d.", layout->mask_copies,
                         MASK_COPY_LIMIT);
    }
    if (MAX(layout->header, layout->row_stride) > GAP_LIMIT) {
        return error_set(error, "a header or row stride is past the limit of %d bytes.", GAP_LIMIT);
    }
    const Geometry geometry = measure(layout);
    if (geometry.row_step < geometry.row_size) {
        return error_set(error, "a row stride of %u bytes is less than the %zu that a row takes.",
                         layout->row_stride, geometry.row_size);
    }
    return true;
}

size_t planar_size(const PlanarLayout *layout) {
    return measure(layout).size;
}

static inline uint64_t gather_planes(const uint8_t *first, size_t step, uint32_t planes) {
    uint64_t pixels = 0;
#pragma GCC unroll 4
    for (uint32_t plane = 0; plane < planes; plane++) {
        pixels |= spread[first[plane * step]] << plane;
    }
    return pixels;
}

static inline void store_pixels(uint8_t *to, uint64_t pixels, size_t count) {
    pixels = GUINT64_TO_LE(pixels);
    memcpy(to, &pixels, count);
}

static void decode_row(const PlanarLayout *layout, const Geometry *geometry, const uint8_t *row,
                       uint8_t *to) {
    const bool mask_first = layout->mask == MASK_FIRST;
    const size_t colors_at = mask_first ? mask_planes(layout) * geometry->plane_step : 0;
    const size_t mask_at = mask_first ? 0 : layout->planes * geometry->plane_step;
    const uint8_t inversion = layout->mask_set_draws ? 0xff : 0;
    size_t unit_at = 0;
    size_t within = 0;
    for (uint32_t x = 0; x < layout->width; x += 8) {
        const uint8_t *from = row + unit_at + within;
        uint64_t pixels = gather_planes(from + colors_at, geometry->plane_step, layout->planes);
        if (layout->mask != MASK_NONE) {
            pixels |= spread[from[mask_at] ^ inversion] * INDEX_TRANSPARENT;
        }
        if (layout->width - x >= 8) {
            store_pixels(to + x, pixels, 8);
        } else {
            store_pixels(to + x, pixels, layout->width - x);
        }
        if (++within == geometry->unit) {
            within = 0;
            unit_at += geometry->unit_step;
        }
    }
}

bool planar_decode(const PlanarLayout *layout, const uint8_t *memory, size_t memory_size,
                   size_t address, IndexedPicture *picture, GError **error) {
    if (!planar_check(layout, error)) {
        return false;
    }
    const Geometry geometry = measure(layout);
    /* The gap after the last row is not read, so it may lie outside. */
    const size_t span = geometry.size - (geometry.row_step - geometry.row_size);
    if (address > memory_size || span > memory_size - address) {
        return error_set(error, "graphics of %zu bytes at 0x%zx run past the end of memory, 0x%zx.",
                         span, address, memory_size);
    }
    indexed_picture_resize(picture, layout->width, layout->height);
    for (size_t y = 0; y < layout->height; y++) {
        decode_row(layout, &geometry, memory + address + layout->header + y * geometry.row_step,
                   picture->pixels + y * layout->width);
    }
    return true;
}

static inline void decode_groups(const uint8_t *screen, uint32_t planes, size_t pixel_count,
                                 uint8_t *indices) {
    for (size_t x = 0; x < pixel_count; x += 16, screen += 2 * planes) {
        store_pixels(indices + x, gather_planes(screen, 2, planes), 8);
        store_pixels(indices + x + 8, gather_planes(screen + 1, 2, planes), 8);
    }
}

void planar_decode_screen(const uint8_t *screen, uint32_t planes, size_t pixel_count,
                          uint8_t *indices) {
    /* A constant lets the compiler unroll the case that games use. */
    if (planes == 4) {
        decode_groups(screen, 4, pixel_count, indices);
    } else {
        decode_groups(screen, planes, pixel_count, indices);
    }
}
