#include "launch/web_page.h"

#include "base/files.h"

enum { PART_SIZE_LIMIT = 1 << 20 };

static char *read_part(const char *name, GError **error) {
    g_autofree char *folder = installed_path("share/spriteloom/runtime/web/page");
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GBytes) text = file_read(path, PART_SIZE_LIMIT, error);
    return text ? g_strdup(g_bytes_get_data(text, NULL)) : NULL;
}

/* Browsers give a page with an empty title the name of its file. */
static char *title_markup(GStrv defines) {
    const char *title = g_environ_getenv(defines, "SPRITELOOM_TITLE");
    g_autofree char *text = g_utf8_make_valid(title ? title : "", -1);
    const size_t length = strlen(text);
    const bool is_c_string = length >= 2 && text[0] == '"' && text[length - 1] == '"';
    return g_markup_escape_text(text + is_c_string, (gssize)length - 2 * is_c_string);
}

static char *expand(const char *name, GBytes *module, GStrv defines, GError **error) {
    if (g_str_equal(name, "TITLE")) {
        return title_markup(defines);
    }
    if (g_str_equal(name, "PROGRAM")) {
        return g_base64_encode(g_bytes_get_data(module, NULL), g_bytes_get_size(module));
    }
    return read_part(name, error);
}

bool web_page_write(const char *path, GBytes *module, GStrv defines, GError **error) {
    g_autofree char *frame = read_part("page.html", error);
    if (!frame) {
        return false;
    }
    /* Text and names alternate. What a name stands for is not searched again. */
    g_auto(GStrv) parts = g_strsplit(frame, "@", -1);
    for (unsigned i = 1; i < g_strv_length(parts); i += 2) {
        char *text = expand(parts[i], module, defines, error);
        if (!text) {
            return false;
        }
        g_free(parts[i]);
        parts[i] = text;
    }
    g_autofree char *page = g_strjoinv("", parts);
    return file_write(path, page, strlen(page), error);
}
