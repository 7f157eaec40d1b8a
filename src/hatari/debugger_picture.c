#include "hatari/debugger_picture.h"

#include "picture/planar.h"
#include "picture/st_color.h"

enum { BMP_HEADER_SIZE = 54, BMP_PIXELS = 10, BMP_WIDTH = 18, BMP_HEIGHT = 22, BMP_DEPTH = 28 };
enum { BMP_PIXEL_SIZE = 3, NO_INDEX = PALETTE_SIZE };

/* Colours here are 0xrrggbb. */
typedef uint32_t Palette[PALETTE_SIZE];

typedef struct {
    const uint8_t *top_row;
    ptrdiff_t stride; /* to the next of the ST's rows */
} Screenshot;

static uint32_t little_long(const uint8_t *bytes) {
    uint32_t value = 0;
    memcpy(&value, bytes, sizeof value);
    return GUINT32_FROM_LE(value);
}

/* Sizes the picture to match. Hatari doubles the rows of a wide colour picture. */
static bool open_screenshot(const Sight *sight, Screenshot *shot, IndexedPicture *picture) {
    const uint8_t *file = sight->screenshot;
    if (sight->screenshot_size < BMP_HEADER_SIZE || file[BMP_DEPTH] != 8 * BMP_PIXEL_SIZE) {
        return false;
    }
    const uint32_t width = little_long(file + BMP_WIDTH);
    const uint32_t height = little_long(file + BMP_HEIGHT);
    const uint32_t rows = sight->monochrome ? MONO_ROWS : COLOR_ROWS;
    const size_t stride = (size_t)width * BMP_PIXEL_SIZE;
    const size_t end = little_long(file + BMP_PIXELS) + height * stride;
    if ((width != WIDE_WIDTH && (width != LOW_WIDTH || sight->monochrome)) ||
        (height != rows && height != MONO_ROWS) || end > sight->screenshot_size) {
        return false;
    }
    *shot = (Screenshot){file + end - stride, -(ptrdiff_t)(stride * (height / rows))};
    indexed_picture_resize(picture, width, rows);
    return true;
}

static uint32_t shown_at(const Screenshot *shot, uint32_t x, uint32_t y) {
    const uint8_t *pixel = shot->top_row + shot->stride * y + (size_t)x * BMP_PIXEL_SIZE;
    return (uint32_t)(pixel[2] << 16 | pixel[1] << 8 | pixel[0]);
}

static Color color_of(uint32_t rgb) {
    return (Color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
}

static void read_palette(const uint8_t *registers, bool monochrome, Palette palette) {
    Color colors[PALETTE_SIZE];
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        colors[i] = st_color((uint16_t)(registers[2 * i] << 8 | registers[2 * i + 1]));
    }
    if (monochrome) {
        shifter_monochrome_palette(registers[1], colors);
    }
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        palette[i] = (uint32_t)(colors[i].red << 16 | colors[i].green << 8 | colors[i].blue);
    }
}

static uint8_t index_of(const Palette palette, uint32_t rgb) {
    uint8_t index = 0;
    while (index < NO_INDEX && palette[index] != rgb) {
        index++;
    }
    return index;
}

typedef struct {
    size_t wrong;   /* pixels that show another colour than their index has */
    size_t foreign; /* of those, the ones whose colour no index has */
} Fit;

static Fit fit_of(const Palette palette, const Screenshot *shot, const IndexedPicture *picture) {
    Fit fit = {0};
    const uint8_t *index = picture->pixels;
    for (uint32_t y = 0; y < picture->height; y++) {
        for (uint32_t x = 0; x < picture->width; x++) {
            const uint32_t shown = shown_at(shot, x, y);
            if (G_UNLIKELY(palette[*index++] != shown)) {
                fit.wrong++;
                fit.foreign += index_of(palette, shown) == NO_INDEX;
            }
        }
    }
    return fit;
}

/* With `steady` the palette has every colour, so a difference means that the program drew behind
 * the beam. Otherwise an index may take a new colour, once a row if that is enough. */
static void infer(Palette palette, bool steady, const Screenshot *shot, Frame *frame) {
    uint8_t *index = frame->picture.pixels;
    unsigned used_in_frame = 0;
    for (uint32_t y = 0; y < frame->picture.height; y++) {
        unsigned used_in_row = steady ? ~0U : 0;
        for (uint32_t x = 0; x < frame->picture.width; x++, index++) {
            const uint32_t shown = shown_at(shot, x, y);
            const bool wrong = palette[*index] != shown;
            if (wrong && used_in_row >> *index & 1 && index_of(palette, shown) != NO_INDEX) {
                *index = index_of(palette, shown);
            } else if (wrong && used_in_frame >> *index & 1) {
                const PaletteChange change = {(uint16_t)y, (uint16_t)x, *index, color_of(shown)};
                g_array_append_val(frame->palette_changes, change);
            } else if (wrong) {
                frame->palette[*index] = color_of(shown);
            }
            palette[*index] = shown;
            used_in_row |= 1U << *index;
            used_in_frame |= 1U << *index;
        }
    }
}

bool picture_from_sight(const Sight *sight, Frame *frame, bool *inferred) {
    IndexedPicture *picture = &frame->picture;
    Screenshot shot;
    if (!open_screenshot(sight, &shot, picture)) {
        return false;
    }
    const uint32_t pixels = picture->width * picture->height;
    planar_decode_screen(sight->screen, SCREEN_SIZE * 8 / pixels, pixels, picture->pixels);

    Palette palette;
    read_palette(sight->registers, sight->monochrome, palette);
    Fit fit = fit_of(palette, &shot, picture);
    if (fit.wrong) { /* the registers may have been set for the next picture already */
        Palette earlier;
        read_palette(sight->earlier_registers, sight->monochrome, earlier);
        const Fit earlier_fit = fit_of(earlier, &shot, picture);
        if (earlier_fit.wrong < fit.wrong) {
            fit = earlier_fit;
            memcpy(palette, earlier, sizeof palette);
        }
    }
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        frame->palette[i] = color_of(palette[i]);
    }
    g_array_set_size(frame->palette_changes, 0);
    *inferred = fit.wrong;
    if (fit.wrong) {
        infer(palette, !fit.foreign, &shot, frame);
    }
    return true;
}
