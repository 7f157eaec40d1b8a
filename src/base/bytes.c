#include "base/bytes.h"

void bytes_put_text(GByteArray *to, const char *text, size_t limit) {
    const size_t size = strnlen(text, limit);
    bytes_put(to, size, 2);
    g_byte_array_append(to, (const uint8_t *)text, (guint)size);
}

char *bytes_get_text(ByteReader *from, size_t limit) {
    const size_t size = bytes_get16(from);
    const char *stored = (const char *)bytes_take(from, size);
    if (!stored || size > limit) {
        from->failed = true;
        return g_strdup("");
    }
    char *text = g_utf8_make_valid(stored, (gssize)size);
    for (char *each = text; *each; each = g_utf8_next_char(each)) {
        if (g_unichar_iscntrl(g_utf8_get_char(each))) {
            memset(each, ' ', (size_t)(g_utf8_next_char(each) - each));
        }
    }
    return text;
}
