#include "play/panel.h"

#include "picture/rect.h"

enum { GLYPH_SIZE = 8 };

#define GLYPH(...) {__VA_ARGS__},
static const uint8_t font[][GLYPH_SIZE] = {
#include <font_glyphs.inc>
};

Panel panel_new(int32_t columns, int32_t rows) {
    Panel panel = {.columns = columns, .rows = rows};
    color_picture_resize(&panel.picture, (uint32_t)(columns * CELL_WIDTH + 2 * PANEL_MARGIN),
                         (uint32_t)((rows - 1) * LINE_HEIGHT + GLYPH_SIZE + 2 * PANEL_MARGIN));
    panel_fill(&panel, picture_bounds(&panel.picture), PAPER);
    return panel;
}

void panel_clear(Panel *panel) {
    color_picture_clear(&panel->picture);
}

int32_t panel_columns_in(int32_t width) {
    return MAX(1, (width - 2 * PANEL_MARGIN) / CELL_WIDTH);
}

int32_t panel_rows_in(int32_t height) {
    return MAX(1, (height - 2 * PANEL_MARGIN - GLYPH_SIZE) / LINE_HEIGHT + 1);
}

void panel_fill(Panel *panel, Rect place, Color color) {
    const Rect bounds = picture_bounds(&panel->picture);
    place = rect_intersect(place, bounds);
    for (int32_t y = place.y; y < place.y + place.height; y++) {
        for (int32_t x = place.x; x < place.x + place.width; x++) {
            panel->picture.pixels[y * bounds.width + x] = color;
        }
    }
}

static void put_glyph(Panel *panel, int32_t column, Color ink, const uint8_t *glyph) {
    const int32_t width = (int32_t)panel->picture.width;
    const int32_t left = PANEL_MARGIN + column * CELL_WIDTH;
    const int32_t top = PANEL_MARGIN + panel->row * LINE_HEIGHT;
    for (int32_t y = 0; y < GLYPH_SIZE; y++) {
        for (int32_t x = 0; x < GLYPH_SIZE; x++) {
            if (glyph[y] << x & 0x80) {
                panel->picture.pixels[(top + y) * width + left + x] = ink;
            }
        }
    }
}

void panel_put(Panel *panel, int32_t column, Color ink, const char *text) {
    if (panel->row >= panel->rows) {
        return;
    }
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *ascii = g_str_to_ascii(valid, "C");
    for (const char *next = ascii; *next && column < panel->columns; next++) {
        put_glyph(panel, column++, ink, font[g_ascii_isprint(*next) ? *next - ' ' : 0]);
    }
}

void panel_print(Panel *panel, Color ink, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    panel_put(panel, 0, ink, text);
    panel->row++;
}
