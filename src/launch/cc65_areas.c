#include "launch/cc65_areas.h"

#include "base/error.h"

static uint64_t total_size(const char *map, const char *segments) {
    g_autofree char *pattern =
        g_strdup_printf("^(?:%s) +(?:[0-9A-F]{6}  ){2}([0-9A-F]{6})  ", segments);
    g_autoptr(GRegex) line = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    uint64_t total = 0;
    for (g_regex_match(line, map, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *size = g_match_info_fetch(match, 1);
        total += g_ascii_strtoull(size, NULL, 16);
    }
    return total;
}

bool cc65_check_areas(const Cc65Area *areas, const char *map_file, const char *target,
                      GError **error) {
    g_autofree char *map = NULL;
    if (!g_file_get_contents(map_file, &map, NULL, NULL)) {
        return true;
    }
    for (; areas->name; areas++) {
        const uint64_t size = total_size(map, areas->segments);
        if (size > areas->size) {
            const unsigned excess = (unsigned)(size - areas->size);
            return error_set(error,
                             "the program is %u byte%s too big for the %s's %s. Make it smaller, "
                             "or lay out memory yourself with --config.",
                             excess, excess == 1 ? "" : "s", target, areas->name);
        }
    }
    return true;
}
