#include "picture/contact_sheet.h"

#include <math.h>

enum { DIGIT_WIDTH = 3, DIGIT_HEIGHT = 5, DIGIT_ADVANCE = 4, LABEL_HEIGHT = 7, GAP = 3 };

/* A sheet is enlarged as far as this size allows. */
enum { COMFORTABLE_SIDE = 1400, LARGEST_ZOOM = 4 };

/* An octal digit a row. */
static const uint16_t digits[10] = {075557, 026227, 071747, 071317, 055711,
                                    074717, 074757, 071122, 075757, 075717};

static const Color paper = {0x30, 0x30, 0x40, 0xff};
static const Color ink = {0xe0, 0xe0, 0xe0, 0xff};
static const Color chequer[2] = {{0x50, 0x50, 0x50, 0xff}, {0x70, 0x70, 0x70, 0xff}};

typedef struct {
    ColorPicture *sheet;
    uint32_t zoom;
} Canvas;

static void plot(Canvas canvas, uint32_t x, uint32_t y, Color color) {
    for (size_t row = y * canvas.zoom; row < (y + 1) * canvas.zoom; row++) {
        for (size_t column = x * canvas.zoom; column < (x + 1) * canvas.zoom; column++) {
            canvas.sheet->pixels[row * canvas.sheet->width + column] = color;
        }
    }
}

static void draw_number(Canvas canvas, uint32_t left, uint32_t top, uint32_t number) {
    g_autofree char *text = g_strdup_printf("%u", number);
    for (const char *digit = text; *digit; digit++, left += DIGIT_ADVANCE) {
        for (uint32_t i = 0; i < DIGIT_WIDTH * DIGIT_HEIGHT; i++) {
            if (digits[*digit - '0'] >> (DIGIT_WIDTH * DIGIT_HEIGHT - 1 - i) & 1) {
                plot(canvas, left + i % DIGIT_WIDTH, top + i / DIGIT_WIDTH, ink);
            }
        }
    }
}

static void draw_picture(Canvas canvas, uint32_t left, uint32_t top, const IndexedPicture *picture,
                         const Color *palette) {
    for (uint32_t y = 0; y < picture->height; y++) {
        for (uint32_t x = 0; x < picture->width; x++) {
            const uint8_t index = picture->pixels[(size_t)y * picture->width + x];
            plot(canvas, left + x, top + y,
                 index == INDEX_TRANSPARENT ? chequer[(x + y) & 1] : palette[index]);
        }
    }
}

void contact_sheet_draw(const IndexedPicture *pictures, uint32_t count, const Color *palette,
                        ColorPicture *sheet) {
    uint32_t width = DIGIT_ADVANCE * ((uint32_t)log10(count) + 1);
    uint32_t height = 0;
    for (uint32_t i = 0; i < count; i++) {
        width = MAX(width, pictures[i].width);
        height = MAX(height, pictures[i].height);
    }
    const uint32_t step_x = width + GAP;
    const uint32_t step_y = LABEL_HEIGHT + height + GAP;
    const uint32_t columns_of_square = (uint32_t)ceil(sqrt((double)count * step_y / step_x));
    const uint32_t columns = MIN(count, columns_of_square);
    const uint32_t total_x = GAP + columns * step_x;
    const uint32_t total_y = GAP + (count + columns - 1) / columns * step_y;
    const uint32_t zoom_that_fits = COMFORTABLE_SIDE / MAX(total_x, total_y);
    const Canvas canvas = {sheet, CLAMP(zoom_that_fits, 1, LARGEST_ZOOM)};

    color_picture_resize(sheet, total_x * canvas.zoom, total_y * canvas.zoom);
    for (size_t i = 0; i < (size_t)sheet->width * sheet->height; i++) {
        sheet->pixels[i] = paper;
    }
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t left = GAP + i % columns * step_x;
        const uint32_t top = GAP + i / columns * step_y;
        draw_number(canvas, left, top, i);
        draw_picture(canvas, left, top + LABEL_HEIGHT, &pictures[i], palette);
    }
}
