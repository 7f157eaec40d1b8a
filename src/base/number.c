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

bool size_parse(const char *what, const char *text, uint32_t maximum, uint32_t *width,
                uint32_t *height, GError **error) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_auto(GStrv) sides = g_regex_split_simple("\\s*[x×]\\s*", valid, G_REGEX_CASELESS, 0);
    if (g_strv_length(sides) != 2) {
        return error_set_usage(error, "%s: \"%s\" is not a size such as 16x22.", what, text);
    }
    return number_parse(what, sides[0], 1, maximum, width, error) &&
           number_parse(what, sides[1], 1, maximum, height, error);
}
