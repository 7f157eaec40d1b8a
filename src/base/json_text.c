#include "base/json_text.h"

#include "base/error.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

json_t *json_text_parse(GBytes *file, GError **error) {
    size_t size = 0;
    const char *text = g_bytes_get_data(file, &size);
    if (size > JSON_TEXT_SIZE_LIMIT) {
        error_set(error, "is larger than the limit of %d bytes.", JSON_TEXT_SIZE_LIMIT);
        return NULL;
    }
    const size_t mark = sizeof BYTE_ORDER_MARK - 1;
    const size_t start = size >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    json_error_t cause;
    json_t *value = json_loadb(size ? text + start : "", size - start, 0, &cause);
    if (!value) {
        error_set(error, "line %d is not valid JSON: %s.", cause.line, cause.text);
    }
    return value;
}
