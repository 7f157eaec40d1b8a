#include "launch/source_defines.h"

#include "base/error.h"
#include "base/text.h"
#include "launch/sources.h"

enum { SOURCE_SIZE_LIMIT = 64 << 20 };

static const char comment_pattern[] =
    "^[ \\t]*(?:/\\*|//|;)[ \\t]*spriteloom[ \\t]+(\\w+):[ \\t]*(-D.*)";

/* Values are words, so that a source cannot pass anything else to a tool. */
static bool add_words(const char *text, GStrvBuilder *defines) {
    g_auto(GStrv) words = g_regex_split_simple("(?:^|\\s+)-D\\s*", text, G_REGEX_RAW, 0);
    for (GStrv word = words + 1; *word; word++) {
        if (!g_regex_match_simple("^[A-Za-z_]\\w*(=[-$]?\\w+)?$", *word, G_REGEX_RAW, 0)) {
            return false;
        }
        g_strv_builder_add(defines, *word);
    }
    return true;
}

static bool add_from_file(const char *path, const Target *target, GStrvBuilder *defines,
                          GError **error) {
    g_autoptr(GBytes) file = text_read(path, SOURCE_SIZE_LIMIT, error);
    if (!file) {
        return false;
    }
    g_autoptr(GRegex) comment =
        g_regex_new(comment_pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(comment, g_bytes_get_data(file, NULL), 0, &match);
         g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1), *text = g_match_info_fetch(match, 2);
        char *end = strstr(text, "*/");
        if (end) {
            *end = '\0';
        }
        const Target *named = target_find(name, NULL);
        if (!named) {
            return error_set(error, "%s: a comment has -D for \"%s\", which is not a target.", path,
                             name);
        }
        if (g_str_equal(named->name, target->name) && !add_words(g_strchomp(text), defines)) {
            return error_set(error, "%s: the comment for %s may only hold -D NAME or -D NAME=WORD.",
                             path, name);
        }
    }
    return true;
}

GStrv source_defines(const BuildRequest *request, GError **error) {
    g_autoptr(GStrvBuilder) defines = g_strv_builder_new();
    g_auto(GStrv) sources = *request->sources ? sources_choose(request, error) : g_new0(char *, 1);
    if (!sources) {
        return NULL;
    }
    for (GStrv source = sources; *source; source++) {
        if (sources_is_source(request->target, *source) &&
            !add_from_file(*source, request->target, defines, error)) {
            return NULL;
        }
    }
    return g_strv_builder_end(defines);
}
