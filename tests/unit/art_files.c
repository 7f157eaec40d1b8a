#include "art_files.h"

#include "base/bytes.h"
#include "base/files.h"

#include <stdio.h>

void put(GByteArray *to, const char *sizes, ...) {
    va_list arguments;
    va_start(arguments, sizes);
    for (; *sizes; sizes++) {
        if (g_ascii_isdigit(*sizes)) {
            g_byte_array_append(to, (uint8_t[9]){0}, *sizes - '0');
        } else if (*sizes == 's') {
            bytes_put_text(to, va_arg(arguments, const char *), UINT16_MAX);
        } else {
            bytes_put(to, va_arg(arguments, unsigned), *sizes == 'b' ? 1 : *sizes == 'w' ? 2 : 4);
        }
    }
    va_end(arguments);
}

void save(const char *path, const GByteArray *bytes) {
    remove(path);
    assert_true(file_write(path, bytes->len ? bytes->data : (uint8_t *)"", bytes->len, NULL));
}

Artwork *imported(const char *path, ImportOptions options) {
    GError *error = NULL;
    Artwork *artwork = art_import(path, &options, &error);
    if (!artwork) {
        fail_msg("%s", error->message);
    }
    return artwork;
}

void assert_refused(const char *path, ImportOptions options, const char *message) {
    GError *error = NULL;
    assert_null(art_import(path, &options, &error));
    assert_true(g_str_has_prefix(error->message, path));
    assert_error_says(&error, message);
}

uint32_t pixel_of(const Artwork *artwork, unsigned frame, unsigned x, unsigned y) {
    assert_true(frame < artwork->frames->len);
    const ColorPicture *picture = &g_array_index(artwork->frames, ArtFrame, frame).picture;
    const Color color = picture->pixels[y * picture->width + x];
    return (uint32_t)color.red << 24 | color.green << 16 | color.blue << 8 | color.alpha;
}

void assert_survives_damage(const char *path, const GByteArray *file) {
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (guint round = 0; round < 2 * file->len; round++) {
        g_autoptr(GByteArray) damaged = g_byte_array_new();
        g_byte_array_append(damaged, file->data, MIN(round, file->len));
        if (round >= file->len) {
            damaged->data[round - file->len] ^= 1 << g_rand_int_range(random, 0, 8);
        }
        save(path, damaged);
        g_autoptr(GError) error = NULL;
        g_autoptr(Artwork) artwork = art_import(path, &(ImportOptions){0}, &error);
        assert_true(!artwork != !error);
    }
}
