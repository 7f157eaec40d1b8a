#include "picture/png_load.h"

#include "base/bytes.h"
#include "base/error.h"
#include "base/files.h"

#include <png.h>
#include <stdio.h>

enum { SIGNATURE_SIZE = 8 };

static void take(png_structp png, png_bytep to, size_t size) {
    const uint8_t *bytes = bytes_take(png_get_io_ptr(png), size);
    if (!bytes) {
        png_error(png, "it is cut off");
    }
    memcpy(to, bytes, size);
}

static void fail(png_structp png, png_const_charp cause) {
    error_set(png_get_error_ptr(png), "is a damaged PNG file: %s.", cause);
    png_longjmp(png, 1);
}

static void ignore_warning(G_GNUC_UNUSED png_structp png, G_GNUC_UNUSED png_const_charp text) {}

static void read_rows(png_structp png, png_infop info, uint8_t *pixels) {
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++) {
        for (size_t y = 0; y < png_get_image_height(png, info); y++) {
            png_read_row(png, pixels + y * png_get_rowbytes(png, info), NULL);
        }
    }
}

static bool is_too_large(uint32_t width, uint32_t height) {
    return MAX(width, height) > PNG_SIDE_LIMIT || width * height > PNG_PIXEL_LIMIT;
}

static bool decode(png_structp png, png_infop info, ColorPicture *picture, IndexedPicture *indices,
                   GError **error) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); /* all but tRNS */
    png_read_info(png, info);
    const uint32_t width = png_get_image_width(png, info);
    const uint32_t height = png_get_image_height(png, info);
    if (is_too_large(width, height)) {
        return error_set(error, "is %ux%u pixels. The limits are %d a side and %d in all.", width,
                         height, PNG_SIDE_LIMIT, PNG_PIXEL_LIMIT);
    }
    if (indices && png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE) {
        png_set_packing(png);
        indexed_picture_resize(indices, width, height);
        read_rows(png, info, indices->pixels);
    } else if (picture) {
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
        color_picture_resize(picture, width, height);
        read_rows(png, info, (uint8_t *)picture->pixels);
    }
    return true;
}

static bool read_once(GBytes *file, ColorPicture *picture, IndexedPicture *indices,
                      GError **error) {
    ByteReader from = bytes_reader(file);
    if (from.left < SIGNATURE_SIZE || png_sig_cmp(from.next, 0, SIGNATURE_SIZE)) {
        return error_set(error, "is not a PNG file. Save it again as one.");
    }
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, fail, ignore_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &from, take);
    const bool decoded =
        info ? decode(png, info, picture, indices, error) : error_set(error, "out of memory.");
    png_destroy_read_struct(&png, &info, NULL);
    return decoded;
}

bool png_decode(GBytes *file, ColorPicture *picture, IndexedPicture *indices, GError **error) {
    return read_once(file, picture, NULL, error) &&
           (!indices || read_once(file, NULL, indices, error));
}

bool png_load(const char *path, ColorPicture *picture, IndexedPicture *indices, GError **error) {
    g_autoptr(GBytes) file = file_read(path, PNG_FILE_SIZE_LIMIT, error);
    if (file && !png_decode(file, picture, indices, error)) {
        g_prefix_error(error, "%s: ", path);
        return false;
    }
    return file;
}

uint64_t png_count_pixels(const char *path) {
    enum { WIDTH_AT = 16, HEIGHT_AT = 20, HEADER_SIZE = 24 };
    uint8_t header[HEADER_SIZE];
    FILE *file = file_check_readable(path, NULL) ? fopen(path, "rbe") : NULL;
    if (!file) {
        return 0;
    }
    const bool whole = fread(header, sizeof header, 1, file) == 1;
    fclose(file);
    if (!whole || png_sig_cmp(header, 0, SIGNATURE_SIZE)) {
        return 0;
    }
    const uint32_t width = png_get_uint_32(header + WIDTH_AT);
    const uint32_t height = png_get_uint_32(header + HEIGHT_AT);
    return is_too_large(width, height) ? 0 : width * height;
}
