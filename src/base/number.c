#include "base/number.h"

#include "base/error.h"

bool number_parse(const char *what, const char *text, uint32_t minimum, uint32_t maximum,
                  uint32_t *value, GError **error) {
    const size_t hex_prefix = text[0] == '$' ? 1 : g_ascii_strncasecmp(text, "0x", 2) == 0 ? 2 : 0;
    guint64 parsed = 0;
    if (!g_ascii_string_to_unsigned(text + hex_prefix, hex_prefix ? 16 : 10, minimum, maximum,
                                    &parsed, NULL)) {
        return error_set_usage(error, "%s: \"%s\" is not a whole number from %u to %u.", what, text,
                               minimum, maximum);
    }
    *value = (uint32_t)parsed;
    return true;
}
