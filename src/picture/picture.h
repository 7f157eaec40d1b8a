/* Pictures in memory, row after row with no padding. Whoever makes one clears it. */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct {
    uint8_t red, green, blue, alpha;
} Color;

typedef struct {
    int32_t x, y, width, height;
} Rect;

/* One byte a pixel: a palette index. */
typedef struct {
    uint32_t width, height;
    uint8_t *pixels;
} IndexedPicture;

typedef struct {
    uint32_t width, height;
    Color *pixels;
} ColorPicture;

/* The index of a pixel that a sprite's mask leaves out. */
enum { INDEX_TRANSPARENT = 255 };

/* The differences in red, green and blue, added up. */
static inline int color_distance(Color a, Color b) {
    return ABS(a.red - b.red) + ABS(a.green - b.green) + ABS(a.blue - b.blue);
}

/* Both give the picture a new size. Its pixels are undefined afterwards. */
void indexed_picture_resize(IndexedPicture *picture, uint32_t width, uint32_t height);
void color_picture_resize(ColorPicture *picture, uint32_t width, uint32_t height);

void indexed_picture_clear(IndexedPicture *picture);
void color_picture_clear(ColorPicture *picture);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(IndexedPicture, indexed_picture_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ColorPicture, color_picture_clear)

static inline Rect picture_bounds(const ColorPicture *picture) {
    return (Rect){0, 0, (int32_t)picture->width, (int32_t)picture->height};
}
