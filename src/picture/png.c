#include "picture/png.h"

#include "base/error.h"
#include "base/files.h"

#include <png.h>
#include <zlib.h>

enum { INDEX_COUNT = 256 };

typedef struct {
    uint32_t width, height;
    int color_type;
    const uint8_t *pixels;
    size_t pixel_size;
    const Color *palette;
    uint32_t palette_size;
} Source;

static void append(png_structp png, png_bytep data, size_t size) {
    g_byte_array_append(png_get_io_ptr(png), data, (guint)size);
}

static void fail(png_structp png, png_const_charp cause) {
    error_set(png_get_error_ptr(png), "cannot make a PNG: %s.", cause);
    png_longjmp(png, 1);
}

static void ignore_warning(G_GNUC_UNUSED png_structp png, G_GNUC_UNUSED png_const_charp text) {}

static void set_palette(png_structp png, png_infop info, const Source *source) {
    uint32_t count = MIN(source->palette_size, INDEX_COUNT);
    for (size_t i = 0; i < (size_t)source->width * source->height; i++) {
        count = MAX(count, source->pixels[i] + 1U);
    }
    png_color colors[INDEX_COUNT] = {0};
    png_byte alphas[INDEX_COUNT];
    int alpha_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Color color = i < source->palette_size ? source->palette[i] : (Color){0};
        colors[i] = (png_color){color.red, color.green, color.blue};
        alphas[i] = color.alpha;
        alpha_count = color.alpha == UINT8_MAX ? alpha_count : (int)i + 1;
    }
    png_set_PLTE(png, info, colors, (int)count);
    if (alpha_count) {
        png_set_tRNS(png, info, alphas, alpha_count, NULL);
    }
}

static bool encode(png_structp png, png_infop info, const Source *source) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_IHDR(png, info, source->width, source->height, 8, source->color_type,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    /* Enlarged pixel art repeats its rows, which one fixed filter turns into zeros. */
    png_set_filter(png, 0, source->palette ? PNG_FILTER_NONE : PNG_FILTER_UP);
    png_set_compression_level(png, Z_BEST_SPEED);
    if (source->palette) {
        set_palette(png, info, source);
    }
    png_write_info(png, info);
    if (source->color_type == PNG_COLOR_TYPE_RGB) {
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    }
    for (size_t y = 0; y < source->height; y++) {
        png_write_row(png, source->pixels + y * source->width * source->pixel_size);
    }
    png_write_end(png, info);
    return true;
}

static bool save(const char *path, const Source *source, GError **error) {
    g_autoptr(GByteArray) file = g_byte_array_new();
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, fail, ignore_warning);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, append, NULL);
    const bool encoded = info ? encode(png, info, source) : error_set(error, "out of memory.");
    png_destroy_write_struct(&png, &info);
    if (!encoded) {
        g_prefix_error(error, "%s: ", path);
        return false;
    }
    return file_write(path, file->data, file->len, error);
}

bool png_save_color(const char *path, const ColorPicture *picture, GError **error) {
    uint8_t alpha = UINT8_MAX;
    for (size_t i = 0; i < (size_t)picture->width * picture->height; i++) {
        alpha &= picture->pixels[i].alpha;
    }
    const Source source = {
        .width = picture->width,
        .height = picture->height,
        .color_type = alpha == UINT8_MAX ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA,
        .pixels = (const uint8_t *)picture->pixels,
        .pixel_size = sizeof(Color),
    };
    return save(path, &source, error);
}

bool png_save_indexed(const char *path, const IndexedPicture *picture, const Color *palette,
                      uint32_t palette_size, GError **error) {
    const Source source = {
        .width = picture->width,
        .height = picture->height,
        .color_type = PNG_COLOR_TYPE_PALETTE,
        .pixels = picture->pixels,
        .pixel_size = 1,
        .palette = palette,
        .palette_size = palette_size,
    };
    return save(path, &source, error);
}
