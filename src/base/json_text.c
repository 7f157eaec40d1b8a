#include "base/json_text.h"

#include "base/error.h"
#include "base/text.h"

/* Brackets inside strings count too, which matters only far beyond any real file. */
static size_t count_containers(const char *text, size_t size) {
    size_t count = 0;
    for (size_t i = 0; i < size; i++) {
        count += text[i] == '{' || text[i] == '[';
    }
    return count;
}

json_t *json_text_parse(GBytes *file, GError **error) {
    g_autoptr(GBytes) unmarked = text_from_bytes(file, error);
    if (!unmarked) {
        return NULL;
    }
    size_t size = 0;
    const char *text = g_bytes_get_data(unmarked, &size);
    if (size > JSON_TEXT_SIZE_LIMIT || count_containers(text, size) > JSON_CONTAINER_LIMIT) {
        error_set(error, "passes the limit of %d bytes, or of %d lists and objects.",
                  JSON_TEXT_SIZE_LIMIT, JSON_CONTAINER_LIMIT);
        return NULL;
    }
    json_error_t cause;
    json_t *value = json_loadb(size ? text : "", size, 0, &cause);
    if (!value) {
        error_set(error, "line %d is not valid JSON: %s.", cause.line, cause.text);
    }
    return value;
}
