#include "render/difference.h"

#include "picture/png.h"

enum { PANEL_COUNT = 3, PANEL_GAP = 4 };

/* These follow the frame's own palette. */
enum {
    MARK_BLANK = PALETTE_SIZE,
    MARK_RIGHT,
    MARK_MISSING,
    MARK_EXTRA,
    MARK_OTHER,
    MARK_GAP,
    MARK_END
};

Difference difference_measure(const IndexedPicture *truth, const IndexedPicture *drawn) {
    Difference difference = {0};
    const int32_t width = (int32_t)truth->width;
    int32_t left = width;
    int32_t right = 0;
    for (int32_t y = 0; y < (int32_t)truth->height; y++) {
        const uint8_t *true_row = truth->pixels + y * width;
        const uint8_t *drawn_row = drawn->pixels + y * width;
        for (int32_t x = 0; x < width; x++) {
            difference.compared += (true_row[x] | drawn_row[x]) != 0;
        }
        if (memcmp(true_row, drawn_row, truth->width) == 0) {
            continue;
        }
        const int32_t top = difference.wrong ? difference.bounds.y : y;
        for (int32_t x = 0; x < width; x++) {
            if (true_row[x] != drawn_row[x]) {
                difference.wrong++;
                left = MIN(left, x);
                right = MAX(right, x + 1);
            }
        }
        difference.bounds = (Rect){left, top, right - left, y + 1 - top};
    }
    return difference;
}

static uint8_t mark_of(uint8_t truth, uint8_t drawn) {
    if (truth == drawn) {
        return truth ? MARK_RIGHT : MARK_BLANK;
    }
    return !drawn ? MARK_MISSING : !truth ? MARK_EXTRA : MARK_OTHER;
}

bool difference_save(const char *path, const Frame *frame, const IndexedPicture *drawn,
                     GError **error) {
    Color palette[MARK_END] = {
        [MARK_BLANK] = {0, 0, 0, 255},       [MARK_RIGHT] = {72, 72, 72, 255},
        [MARK_MISSING] = {255, 48, 48, 255}, [MARK_EXTRA] = {0, 176, 255, 255},
        [MARK_OTHER] = {255, 232, 0, 255},   [MARK_GAP] = {160, 160, 160, 255},
    };
    memcpy(palette, frame->palette, sizeof frame->palette);
    const size_t step = drawn->width + PANEL_GAP;
    g_auto(IndexedPicture) panels = {0};
    indexed_picture_resize(&panels, (uint32_t)(PANEL_COUNT * step - PANEL_GAP), drawn->height);
    memset(panels.pixels, MARK_GAP, (size_t)panels.width * panels.height);
    for (size_t y = 0; y < drawn->height; y++) {
        uint8_t *row = panels.pixels + y * panels.width;
        for (size_t x = 0; x < drawn->width; x++) {
            row[x] = frame->picture.pixels[y * drawn->width + x];
            row[x + step] = drawn->pixels[y * drawn->width + x];
            row[x + 2 * step] = mark_of(row[x], row[x + step]);
        }
    }
    return png_save_indexed(path, &panels, palette, MARK_END, error);
}
