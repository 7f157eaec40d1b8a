#include "hatari/dump.h"

#include "base/error.h"
#include "base/number.h"

bool dump_parse(const char *text, Dump *dump, GError **error) {
    const size_t digits = strspn(text, "0123456789");
    const bool has_frame = digits && text[digits] == ':';
    *dump = (Dump){.path = has_frame ? text + digits + 1 : text};
    if (!*dump->path || !text[digits] || strchr(text, '\n')) {
        return error_set_usage(error, "--dump %s: name a file, as in --dump 300:ram.bin.", text);
    }
    g_autofree char *frame = g_strndup(text, digits);
    return !has_frame || number_parse("--dump", frame, 1, INT32_MAX, &dump->frame, error);
}
