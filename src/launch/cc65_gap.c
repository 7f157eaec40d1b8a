#include "launch/cc65_gap.h"

enum { IDLE_BYTE = 0x3fff };

static const unsigned char store_to_vic_bank[] = {0x8d, 0x00, 0xdd};

static unsigned fetch_hex(const GMatchInfo *match, int group) {
    g_autofree char *digits = g_match_info_fetch(match, group);
    return (unsigned)g_ascii_strtoull(digits, NULL, 16);
}

/* ONCE does not count, as it has run by then. */
static bool find_segment(const char *map, Cc65Gap *gap, unsigned *start) {
    g_autoptr(GRegex) line =
        g_regex_new("^(?!ONCE )(\\w+) +([0-9A-F]{6})  ([0-9A-F]{6})  ", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(line, map, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        *start = fetch_hex(match, 2);
        if (*start <= IDLE_BYTE && IDLE_BYTE <= fetch_hex(match, 3)) {
            g_autofree char *name = g_match_info_fetch(match, 1);
            g_strlcpy(gap->segment, name, sizeof gap->segment);
            return true;
        }
    }
    return false;
}

/* The map lists each module, the program's objects first, with its part of each segment. */
static void find_place(const char *map, unsigned objects, unsigned start, Cc65Gap *gap) {
    g_autofree char *pattern = g_strdup_printf(
        "^\\S.*\\.o\\)?:\n(?: .*\n)*?(?: +%s +Offs=(\\w+) +Size=(\\w+)|(?! ))", gap->segment);
    g_autoptr(GRegex) module = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    unsigned at = start;
    g_regex_match(module, map, 0, &match);
    for (gap->before = 0; gap->before < objects && g_match_info_matches(match); gap->before++) {
        if (g_match_info_get_match_count(match) > 1) {
            const unsigned end = start + fetch_hex(match, 1) + fetch_hex(match, 2);
            if (end > IDLE_BYTE) {
                break;
            }
            at = end;
        }
        g_match_info_next(match, NULL);
    }
    gap->size = IDLE_BYTE + 1 - at;
}

bool cc65_find_gap(const char *program_file, const char *map_file, unsigned objects, Cc65Gap *gap) {
    g_autofree char *map = NULL, *program = NULL;
    size_t size = 0;
    unsigned start = 0;
    if (!g_file_get_contents(map_file, &map, NULL, NULL) || !strstr(map, "_loom_clear_idle_byte") ||
        !g_file_get_contents(program_file, &program, &size, NULL) ||
        memmem(program, size, store_to_vic_bank, sizeof store_to_vic_bank) ||
        !find_segment(map, gap, &start)) {
        return false;
    }
    /* Converted art that reaches the byte has a zero there already. */
    if (g_str_equal(gap->segment, "LOWCODE") && strstr(map, "_loom_art_tiles")) {
        return false;
    }
    find_place(map, objects, start, gap);
    return true;
}
