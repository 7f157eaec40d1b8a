#include "capture/cutout.h"

static const uint8_t *row_of(const IndexedPicture *picture, int32_t x, int32_t y) {
    return picture->pixels + (ptrdiff_t)y * picture->width + x;
}

static bool lies_in(const IndexedPicture *whole, const IndexedPicture *part, int32_t x, int32_t y) {
    for (int32_t row = 0; row < (int32_t)part->height; row++) {
        const uint8_t *have = row_of(whole, x, y + row);
        const uint8_t *need = row_of(part, 0, row);
        for (uint32_t i = 0; i < part->width; i++) {
            if (need[i] != INDEX_TRANSPARENT && need[i] != have[i]) {
                return false;
            }
        }
    }
    return true;
}

bool cutout_locate(const IndexedPicture *whole, const IndexedPicture *part, Rect *place) {
    for (int32_t y = 0; (uint32_t)y + part->height <= whole->height; y++) {
        for (int32_t x = 0; (uint32_t)x + part->width <= whole->width; x++) {
            if (lies_in(whole, part, x, y)) {
                *place = (Rect){-x, -y, (int32_t)whole->width, (int32_t)whole->height};
                return true;
            }
        }
    }
    return false;
}

static void add_run(GArray *clips, Rect run) {
    for (guint i = 0; i < clips->len; i++) {
        Rect *above = &g_array_index(clips, Rect, i);
        if (above->x == run.x && above->width == run.width && above->y + above->height == run.y) {
            above->height++;
            return;
        }
    }
    g_array_append_val(clips, run);
}

GArray *cutout_clips(const IndexedPicture *whole, const IndexedPicture *part, Rect place) {
    GArray *clips = g_array_new(false, false, sizeof(Rect));
    const int32_t width = (int32_t)part->width;
    for (int32_t y = 0; y < (int32_t)part->height; y++) {
        const uint8_t *have = row_of(whole, -place.x, y - place.y);
        const uint8_t *need = row_of(part, 0, y);
        for (int32_t start = 0, end = 0; start < width; start = ++end) {
            bool shows = false;
            for (; end < width && have[end] == need[end]; end++) {
                shows |= need[end] != INDEX_TRANSPARENT;
            }
            if (shows) {
                add_run(clips, (Rect){start, y, end - start, 1});
            }
        }
    }
    return clips;
}
