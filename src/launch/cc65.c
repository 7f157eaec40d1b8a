/* Calls cc65, ca65 and ld65 themselves, because cl65 leaves its files beside the sources. */
#include "launch/cc65.h"

#include "base/error.h"
#include "base/files.h"
#include "launch/cc65_gap.h"
#include "launch/toolchain.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { SOURCE_SIZE_LIMIT = 64 << 20 };

static const Cc65Settings *settings(const Build *build) {
    return build->request->target->toolchain_settings;
}

static void add_compiler_flags(const Build *build, GStrvBuilder *arguments) {
    g_strv_builder_add_many(arguments, "-t", settings(build)->system, NULL);
    toolchain_add_each(arguments, "-I", build->includes);
    toolchain_add_each(arguments, "-D", build->defines);
}

/* The assembler's symbols are numbers, so other definitions reach C alone. */
static void add_numeric_defines(const Build *build, GStrvBuilder *arguments) {
    for (GStrv define = build->defines; *define; define++) {
        if (g_regex_match_simple("^\\w+=(-?\\d+|0[xX][[:xdigit:]]+)$", *define, 0, 0)) {
            g_strv_builder_add_many(arguments, "-D", *define, NULL);
        }
    }
}

static bool assemble(const Build *build, const char *source, const char *object, bool from_c,
                     GError **error) {
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add_many(arguments, "ca65", "-t", settings(build)->system, "-o", object, NULL);
    if (build->request->debug) {
        g_strv_builder_add(arguments, "-g");
    }
    toolchain_add_each(arguments, "-I", build->includes);
    toolchain_add_each(arguments, "--bin-include-dir", build->includes);
    if (!from_c) {
        add_numeric_defines(build, arguments);
    }
    g_strv_builder_add(arguments, source);
    return toolchain_run(build, arguments, error);
}

static bool translate(const Build *build, const char *source, const char *object, GError **error) {
    if (!file_has_extension(source, ".c")) {
        return assemble(build, source, object, false, error);
    }
    g_autofree char *assembly = g_strconcat(object, ".s", NULL);
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add_many(arguments, "cc65", "-Oirs", "-o", assembly, NULL);
    add_compiler_flags(build, arguments);
    g_strv_builder_add(arguments, source);
    return toolchain_run(build, arguments, error) && assemble(build, assembly, object, true, error);
}

/* cc65 2.19 chokes on a byte-order mark, so it gets a copy of the source without one. */
static bool translate_copy(const Build *build, const char *source, GBytes *text, const char *object,
                           GError **error) {
    g_autofree char *copy = g_strconcat(object, "-unmarked", strrchr(source, '.'), NULL);
    g_autofree char *folder = g_path_get_dirname(source);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, folder);
    g_strv_builder_addv(builder, (const char **)build->includes);
    g_auto(GStrv) includes = g_strv_builder_end(builder);
    Build beside_source = *build;
    beside_source.includes = includes;
    beside_source.copy = copy;
    beside_source.original = source;
    const size_t skip = strlen(BYTE_ORDER_MARK);
    return file_write(copy, (const char *)g_bytes_get_data(text, NULL) + skip,
                      g_bytes_get_size(text) - skip, error) &&
           translate(&beside_source, copy, object, error);
}

/* An included file cannot be swapped for a copy, but its flood of errors can be for the cause. */
static void explain_included_mark(GError **error) {
    g_autoptr(GRegex) mark = g_regex_new(
        "^(.+)[(:]1\\)?: Error: Invalid input character with code BF", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (g_regex_match(mark, (*error)->message, 0, &match)) {
        g_autofree char *file = g_match_info_fetch(match, 1);
        g_clear_error(error);
        error_set(error,
                  "%s: starts with a byte-order mark, which cc65 cannot read in an included "
                  "file. Save it without one.",
                  file);
    }
}

static bool compile(const Build *build, const char *source, const char *object, GError **error) {
    g_autoptr(GBytes) text = file_read(source, SOURCE_SIZE_LIMIT, error);
    if (!text) {
        return false;
    }
    if (g_str_has_prefix(g_bytes_get_data(text, NULL), BYTE_ORDER_MARK)
            ? translate_copy(build, source, text, object, error)
            : translate(build, source, object, error)) {
        return true;
    }
    explain_included_mark(error);
    return false;
}

static bool archive(const Build *build, GStrv objects, const char *library, GError **error) {
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add_many(arguments, "ar65", "r", library, NULL);
    g_strv_builder_addv(arguments, (const char **)objects);
    return toolchain_run(build, arguments, error);
}

static void add_configuration(const Build *build, const Link *link, GStrvBuilder *arguments) {
    const Cc65Settings *own = settings(build);
    if (link->config) {
        g_strv_builder_add_many(arguments, "-C", link->config, NULL);
    } else if (own->config) {
        g_autofree char *runtime = installed_path("share/spriteloom/runtime");
        g_autofree char *config = g_build_filename(runtime, own->config, NULL);
        if (own->start) {
            g_strv_builder_add_many(arguments, "-S", own->start, NULL);
        }
        g_strv_builder_add_many(arguments, "-C", config, NULL);
    } else {
        g_strv_builder_add_many(arguments, "-t", own->system, NULL);
    }
}

static bool run_linker(const Build *build, const Link *link, const char **options, GError **error) {
    const char *system = settings(build)->system;
    g_autofree char *system_library = g_strconcat(system, ".lib", NULL);
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add_many(arguments, "ld65", "-o", link->program, "-Ln", link->labels, "-m",
                            link->map, NULL);
    g_strv_builder_addv(arguments, options);
    add_configuration(build, link, arguments);
    g_strv_builder_addv(arguments, (const char **)link->objects);
    g_strv_builder_add_many(arguments, link->library, system_library, NULL);
    return toolchain_run(build, arguments, error);
}

/* ld65 counts only the first segment that overflows, and gives up early when an area's size turns
 * negative. With no room for code and endless room for variables, it maps the whole program. */
static uint64_t measure_program_end(const Build *build, const Link *link) {
    const char *options[] = {"-D", "__HIMEM__=0x1000", "-D", "__STACKSIZE__=-0x1000000", NULL};
    run_linker(build, link, options, NULL);
    g_autofree char *map = NULL;
    if (!g_file_get_contents(link->map, &map, NULL, NULL)) {
        return 0;
    }
    g_autoptr(GRegex) segment =
        g_regex_new("^\\w+ +[0-9A-F]{6}  ([0-9A-F]{6})  ", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    uint64_t end = 0;
    for (g_regex_match(segment, map, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *last = g_match_info_fetch(match, 1);
        end = MAX(end, g_ascii_strtoull(last, NULL, 16) + 1);
    }
    return end;
}

static bool link_whole(const Build *build, const Link *link, GError **error) {
    g_autoptr(GError) cause = NULL;
    const char **options = link->config ? NULL : (const char **)settings(build)->link_options;
    if (run_linker(build, link, options ? options : (const char *[]){NULL}, &cause)) {
        return true;
    }
    const Cc65Area *areas = link->config ? NULL : settings(build)->areas;
    if (areas && !cc65_check_areas(areas, link->map, build->request->target->name, error)) {
        return false;
    }
    const uint64_t end = link->config || areas ? 0 : measure_program_end(build, link);
    if (end > settings(build)->memory_end) {
        const unsigned excess = (unsigned)(end - settings(build)->memory_end);
        const char *model = build->request->target->model;
        return error_set(error,
                         "the program is %u byte%s too big for the %s%s%s. Make it smaller, %sor "
                         "lay out memory yourself with --config.",
                         excess, excess == 1 ? "" : "s", build->request->target->name,
                         model ? ", model " : "", model ? model : "",
                         model ? "choose another --model, " : "");
    }
    g_propagate_error(error, g_steal_pointer(&cause));
    return false;
}

static bool link_program(const Build *build, const Link *link, GError **error) {
    const unsigned count = g_strv_length((GStrv)link->objects);
    Cc65Gap gap;
    if (!link_whole(build, link, error)) {
        return false;
    }
    if (link->config || !cc65_find_gap(link->program, link->map, count, &gap)) {
        return true;
    }
    g_autofree char *source = g_strconcat(link->library, "-gap.s", NULL);
    g_autofree char *object = g_strconcat(link->library, "-gap.o", NULL);
    g_autofree char *text = g_strdup_printf(".segment \"%s\"\n.res %u\n", gap.segment, gap.size);
    g_autofree char **objects = g_new0(char *, count + 2);
    for (unsigned i = 0; i < count; i++) {
        objects[i + (i >= gap.before)] = link->objects[i];
    }
    objects[gap.before] = object;
    Link with_gap = *link;
    with_gap.objects = objects;
    if (!file_write(source, text, strlen(text), error) ||
        !assemble(build, source, object, true, error)) {
        return false;
    }
    if (link_whole(build, &with_gap, error)) {
        return true;
    }
    g_prefix_error(error, "with %u bytes skipped to keep $3FFF free for the open border, ",
                   gap.size);
    return false;
}

const Toolchain cc65_toolchain = {
    .programs = (const char *const[]){"cc65", "ca65", "ar65", "ld65", NULL},
    .remedy = "It is part of cc65: `apt install cc65`, or see https://cc65.github.io.",
    .source_extensions = (const char *const[]){".c", ".s", ".asm", NULL},
    .add_compiler_flags = add_compiler_flags,
    .compile = compile,
    .archive = archive,
    .link = link_program,
};
