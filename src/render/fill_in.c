#include "render/fill_in.h"

#include "picture/rect.h"

#include <string.h>

static void clear_patch(void *patch) {
    indexed_picture_clear(&((Patch *)patch)->picture);
}

static Rect widen(Rect rect, Rect limit) {
    return rect_intersect((Rect){rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2}, limit);
}

/* A wrong pixel brings along its neighbours of the same true colour. Under an unhooked box, a
 * smooth glyph reaches a little past the exact one, and that fringe must be hidden too. */
static void cover_pixel(Patch *patch, Rect tile, const IndexedPicture *truth, int32_t x,
                        int32_t y) {
    const int32_t width = (int32_t)truth->width;
    if (!patch->picture.pixels) {
        indexed_picture_resize(&patch->picture, (uint32_t)tile.width, (uint32_t)tile.height);
        memset(patch->picture.pixels, INDEX_TRANSPARENT, (size_t)tile.width * (size_t)tile.height);
    }
    const uint8_t index = truth->pixels[y * width + x];
    const Rect around = widen((Rect){x, y, 1, 1}, tile);
    for (int32_t row = around.y; row < around.y + around.height; row++) {
        for (int32_t column = around.x; column < around.x + around.width; column++) {
            if (truth->pixels[row * width + column] == index) {
                patch->picture.pixels[(row - tile.y) * tile.width + column - tile.x] = index;
            }
        }
    }
}

static Patch cut_patch(const IndexedPicture *truth, const IndexedPicture *drawn, Rect tile,
                       Rect screen) {
    Patch patch = {.x = tile.x, .y = tile.y};
    const Rect reach = widen(tile, screen);
    for (int32_t y = reach.y; y < reach.y + reach.height; y++) {
        const uint8_t *true_row = truth->pixels + y * screen.width;
        const uint8_t *drawn_row = drawn->pixels + y * screen.width;
        if (memcmp(true_row + reach.x, drawn_row + reach.x, (size_t)reach.width) == 0) {
            continue;
        }
        for (int32_t x = reach.x; x < reach.x + reach.width; x++) {
            if (true_row[x] != drawn_row[x]) {
                cover_pixel(&patch, tile, truth, x, y);
            }
        }
    }
    return patch;
}

GArray *fill_in_find(const IndexedPicture *truth, const IndexedPicture *drawn) {
    GArray *patches = g_array_new(FALSE, FALSE, sizeof(Patch));
    g_array_set_clear_func(patches, clear_patch);
    if (memcmp(truth->pixels, drawn->pixels, (size_t)truth->width * truth->height) == 0) {
        return patches;
    }
    const Rect screen = {0, 0, (int32_t)truth->width, (int32_t)truth->height};
    for (int32_t y = 0; y < screen.height; y += PATCH_SIDE) {
        for (int32_t x = 0; x < screen.width; x += PATCH_SIDE) {
            const Rect tile = rect_intersect((Rect){x, y, PATCH_SIDE, PATCH_SIDE}, screen);
            const Patch patch = cut_patch(truth, drawn, tile, screen);
            if (patch.picture.pixels) {
                g_array_append_val(patches, patch);
            }
        }
    }
    return patches;
}
