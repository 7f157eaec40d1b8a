#include "base/text.h"

#include "base/error.h"
#include "base/files.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static bool starts_with(GBytes *file, const char *mark) {
    return g_bytes_get_size(file) >= strlen(mark) &&
           memcmp(g_bytes_get_data(file, NULL), mark, strlen(mark)) == 0;
}

GBytes *text_from_bytes(GBytes *file, GError **error) {
    if (starts_with(file, "\xff\xfe") || starts_with(file, "\xfe\xff")) {
        error_set(error, "is UTF-16 text. Save it as UTF-8.");
        return NULL;
    }
    const size_t skip = starts_with(file, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    return g_bytes_new_from_bytes(file, skip, g_bytes_get_size(file) - skip);
}

GBytes *text_read(const char *path, size_t limit, GError **error) {
    g_autoptr(GBytes) file = file_read(path, limit, error);
    GBytes *text = file ? text_from_bytes(file, error) : NULL;
    if (file && !text) {
        g_prefix_error(error, "%s: ", path);
    }
    return text;
}
