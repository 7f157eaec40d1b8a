#include "discover/wording.h"

enum { LISTED = 6 };

unsigned number_in(const json_t *object, const char *name) {
    const json_t *member = json_object_get(object, name);
    return json_is_true(member) ? 1 : (unsigned)json_integer_value(member);
}

const json_t *member_of(const json_t *object, const char *name) {
    const json_t *member = json_object_get(object, name);
    return json_is_null(member) ? NULL : member;
}

typedef void ItemWriter(GString *text, const json_t *item);

static void append_list(GString *text, const json_t *list, ItemWriter *write) {
    const size_t count = json_array_size(list);
    for (size_t i = 0; i < MIN(count, LISTED); i++) {
        write(g_string_append(text, i ? ", " : ""), json_array_get(list, i));
    }
    if (count > LISTED) {
        g_string_append_printf(text, " and %zu more", count - LISTED);
    }
}

static void write_address(GString *text, const json_t *address) {
    g_string_append_printf(text, "0x%x", (unsigned)json_integer_value(address));
}

static void write_memory(GString *text, const json_t *span) {
    g_string_append_printf(text, "0x%x..0x%x", number_in(span, "first"), number_in(span, "last"));
}

static void write_frames(GString *text, const json_t *span) {
    g_string_append_printf(text, "%u..%u", number_in(span, "first"), number_in(span, "last"));
}

static void write_screen(GString *text, const json_t *screen) {
    g_string_append_printf(text, "0x%x (%u frames)", number_in(screen, "address"),
                           number_in(screen, "frames"));
}

static void write_flip(GString *text, const json_t *flip) {
    g_string_append_printf(text, "0x%x in routine 0x%x (%u times)", number_in(flip, "instruction"),
                           number_in(flip, "routine"), number_in(flip, "count"));
}

static void append_line(GString *text, const char *margin, const char *title, const json_t *list,
                        ItemWriter *write) {
    if (json_array_size(list)) {
        g_string_append_printf(text, "%s%s ", margin, title);
        append_list(text, list, write);
        g_string_append(text, ".\n");
    }
}

void describe_screens(GString *text, const json_t *findings, const char *margin) {
    append_line(text, margin, "Screens:", member_of(findings, "screens"), write_screen);
    append_line(text, margin, "The screen base is set at", member_of(findings, "flips"),
                write_flip);
}

static void describe_kind(GString *text, const json_t *routine) {
    const json_t *sprite = member_of(routine, "sprite");
    const char *split = json_string_value(member_of(routine, "split"));
    if (member_of(routine, "part_of")) {
        g_string_append_printf(text, "Draws a part of each sprite of 0x%x",
                               number_in(routine, "part_of"));
    } else if (sprite) {
        g_string_append_printf(text, "Draws the sprite at %s, which fitted %u of %u calls checked",
                               json_string_value(member_of(sprite, "source")),
                               number_in(sprite, "calls_explained"),
                               number_in(sprite, "calls_checked"));
    } else if (number_in(routine, "joins")) {
        g_string_append(text, "Draws one picture in a call, with the routines that it calls");
    } else if (number_in(routine, "compiled_sprites")) {
        g_string_append_printf(text, "Calls compiled sprites; %u were seen",
                               number_in(routine, "compiled_sprites"));
    } else {
        g_string_append(text, g_str_equal(split, "sources")  ? "Copies tiles, text or a backdrop"
                              : g_str_equal(split, "places") ? "Draws in many places in one call"
                                                             : "Draws one picture in a call");
    }
    g_string_append(text, number_in(routine, "blitter") ? ", with the blitter" : "");
    g_string_append(text, number_in(routine, "main_loop") ? ", in the main loop" : "");
    g_string_append(text, number_in(routine, "interrupt") ? ", in an interrupt.\n" : ".\n");
}

void describe_routine(GString *text, const json_t *routine, const char *margin) {
    const json_t *size = member_of(routine, "typical_size");
    describe_kind(g_string_append(text, margin), routine);
    char calls[G_ASCII_DTOSTR_BUF_SIZE];
    char share[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(
        text,
        "%s%s calls a frame in frames %u..%u; %s%% of the pixels; %u distinct, typically %ux%u.\n",
        margin,
        g_ascii_formatd(calls, sizeof calls, "%.2f",
                        json_number_value(member_of(routine, "calls_per_frame"))),
        number_in(routine, "first_frame"), number_in(routine, "last_frame"),
        g_ascii_formatd(share, sizeof share, "%.2f",
                        100 * json_number_value(member_of(routine, "share"))),
        number_in(routine, "pictures"), number_in(size, "width"), number_in(size, "height"));
    append_line(text, margin, "Reads", member_of(routine, "reads"), write_memory);
    append_line(text, margin, "Called by", member_of(routine, "callers"), write_address);
}

static void describe_misses(GString *text, const json_t *missed) {
    const json_t *area = member_of(missed, "area");
    g_string_append_printf(
        text, "%" JSON_INTEGER_FORMAT " pixels within %ux%u at %u,%u, in frames ",
        json_integer_value(member_of(missed, "pixels")), number_in(area, "width"),
        number_in(area, "height"), number_in(area, "x"), number_in(area, "y"));
    append_list(text, member_of(missed, "frames"), write_frames);
}

static void report_routine(GString *text, const json_t *routine) {
    g_string_append_c(text, '\n');
    if (member_of(routine, "missed")) {
        describe_misses(text, member_of(routine, "missed"));
        g_string_append(text, ", come from routine ");
    } else {
        g_string_append(text, "Routine ");
    }
    g_string_append_printf(text, "0x%x\n", number_in(routine, "entry"));
    describe_routine(text, routine, "  ");
    if (member_of(routine, "sheet")) {
        g_string_append_printf(text, "  Sheet: %s\n",
                               json_string_value(member_of(routine, "sheet")));
    }
}

char *findings_report(const json_t *findings) {
    GString *text = g_string_new(NULL);
    const unsigned frames = number_in(findings, "frames");
    if (member_of(findings, "missed_frames")) {
        g_string_append_printf(text, "The profile misses pixels in %u of %u frames.\n",
                               number_in(findings, "missed_frames"), frames);
    } else {
        g_string_append_printf(text, "Watched %u frames.\n", frames);
        describe_screens(text, findings, "");
    }
    if (number_in(findings, "wide_frames")) {
        g_string_append_printf(text, "%u frames in medium or high resolution were left out.\n",
                               number_in(findings, "wide_frames"));
    }
    const json_t *routines = member_of(findings, "routines");
    for (size_t i = 0; i < json_array_size(routines); i++) {
        report_routine(text, json_array_get(routines, i));
    }
    if (member_of(findings, "missed_unseen")) {
        describe_misses(g_string_append_c(text, '\n'), member_of(findings, "missed_unseen"));
        g_string_append(text, ", were in their buffer before it was first displayed.\n");
    }
    return g_string_free(text, false);
}
