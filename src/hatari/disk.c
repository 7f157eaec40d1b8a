#include "hatari/disk.h"

#include "base/error.h"
#include "base/files.h"

#include <stdint.h>

enum { SIZE_LIMIT = 64 << 20, SECTOR_SIZE = 512, DIM_HEADER_SIZE = 32 };
enum { MSA_HEADER_SIZE = 10, STX_HEADER_SIZE = 16, STX_TRACK_HEADER_SIZE = 16 };

static size_t big_word(const uint8_t *bytes) {
    return (size_t)(bytes[0] << 8 | bytes[1]);
}

static bool st_is_whole(G_GNUC_UNUSED const uint8_t *bytes, size_t size) {
    return size % SECTOR_SIZE == 0;
}

static bool dim_is_whole(G_GNUC_UNUSED const uint8_t *bytes, size_t size) {
    return size % SECTOR_SIZE == DIM_HEADER_SIZE;
}

/* The header gives sides less one, and the first and last track. Each track begins with its size.
 */
static bool msa_is_whole(const uint8_t *bytes, size_t size) {
    size_t tracks = (big_word(bytes + 4) + 1) * (big_word(bytes + 8) + 1 - big_word(bytes + 6));
    size_t position = MSA_HEADER_SIZE;
    for (; tracks && position + 2 <= size; tracks--) {
        position += 2 + big_word(bytes + position);
    }
    return !tracks && position <= size;
}

/* The header counts the tracks. Each begins with its size, header included. */
static bool stx_is_whole(const uint8_t *bytes, size_t size) {
    size_t tracks = bytes[10];
    size_t position = STX_HEADER_SIZE;
    for (; tracks && position + STX_TRACK_HEADER_SIZE <= size; tracks--) {
        uint32_t track_size = 0;
        memcpy(&track_size, bytes + position, sizeof track_size);
        position += GUINT32_FROM_LE(track_size);
    }
    return !tracks && position <= size;
}

typedef struct {
    const char *extension, *magic;
    bool (*is_whole)(const uint8_t *bytes, size_t size);
} Format;

static const Format formats[] = {
    {".st", "", st_is_whole},
    {".msa", "\x0e\x0f", msa_is_whole},
    {".stx", "RSY", stx_is_whole},
    {".dim", "BB", dim_is_whole},
    {".ipf", "CAPS", NULL},
    {".raw", "", NULL},
    {".ctr", "", NULL},
    {".zip", "PK", NULL},
    {".gz", "\x1f\x8b", NULL},
};

static const Format *format_of(const char *path) {
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (file_has_extension(path, formats[i].extension)) {
            return &formats[i];
        }
    }
    return NULL;
}

bool disk_is_named_as_one(const char *path) {
    return format_of(path);
}

bool disk_check(const char *path, GError **error) {
    g_autoptr(GBytes) file = file_read(path, SIZE_LIMIT, error);
    if (!file) {
        return false;
    }
    const Format *format = format_of(path);
    if (!format) {
        return error_set(error, "%s: not named like a disk image (.st, .msa, .stx).", path);
    }
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(file, &size);
    if (size < SECTOR_SIZE || memcmp(bytes, format->magic, strlen(format->magic)) != 0) {
        return error_set(error, "%s: not a disk image of the %s kind. Check the file and its name.",
                         path, format->extension);
    }
    if (format->is_whole && !format->is_whole(bytes, size)) {
        return error_set(error, "%s: the disk image is cut short or damaged. Copy it again.", path);
    }
    return true;
}
