/* Calls cc65, ca65 and ld65 themselves, because cl65 leaves its files beside the sources. */
#include "launch/cc65.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "launch/cc65_gap.h"
#include "launch/toolchain.h"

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

static bool copy_unmarked(const char *from, const char *to, GError **error) {
    g_autoptr(GBytes) text = text_read(from, SOURCE_SIZE_LIMIT, error);
    return text && file_write(to, g_bytes_get_data(text, NULL), g_bytes_get_size(text), error);
}

/* cc65 2.19 chokes on a byte-order mark, so it gets copies without one: of the source, and of the
 * headers beside it. */
static bool translate_copy(const Build *build, const char *source, const char *object,
                           GError **error) {
    g_autofree char *name = g_path_get_basename(source), *folder = g_path_get_dirname(source);
    g_autofree char *copies = g_strconcat(object, "-unmarked/", NULL);
    g_autofree char *copy = g_strconcat(copies, name, NULL);
    g_autofree char *originals = g_strndup(source, strlen(source) - strlen(name));
    g_mkdir_with_parents(copies, 0700);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *each; listing && (each = g_dir_read_name(listing));) {
        if (file_has_extension(each, ".h") || file_has_extension(each, ".inc")) {
            g_autofree char *from = g_strconcat(originals, each, NULL);
            g_autofree char *to = g_strconcat(copies, each, NULL);
            copy_unmarked(from, to, NULL); /* it may not be included at all */
        }
    }
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, folder);
    g_strv_builder_addv(builder, (const char **)build->includes);
    g_auto(GStrv) includes = g_strv_builder_end(builder);
    Build beside_source = *build;
    beside_source.includes = includes;
    beside_source.copy = copies;
    beside_source.original = originals;
    return copy_unmarked(source, copy, error) && translate(&beside_source, copy, object, error);
}

/* The file at whose byte-order mark cc65 or ca65 failed, or NULL. */
static char *marked_file(const GError *failure) {
    g_autoptr(GRegex) mark =
        g_regex_new("^(.+)[(:]1\\)?: Error: Invalid input character(?: with code |: 0x)BF",
                    G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(mark, failure->message, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

static bool compile(const Build *build, const char *source, const char *object, GError **error) {
    if (translate(build, source, object, error)) {
        return true;
    }
    g_autofree char *marked = marked_file(*error);
    if (!marked) {
        return false;
    }
    g_clear_error(error);
    if (translate_copy(build, source, object, error)) {
        return true;
    }
    g_autofree char *elsewhere = marked_file(*error);
    if (elsewhere) {
        g_clear_error(error);
        error_set(error,
                  "%s: starts with a byte-order mark, which cc65 cannot read in a file included "
                  "from another folder. Save it without one.",
                  elsewhere);
    }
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
    const char **options = (const char **)settings(build)->link_options;
    if (run_linker(build, link, options ? options : (const char *[]){NULL}, &cause)) {
        return true;
    }
    const Cc65Area *areas = settings(build)->areas;
    if (areas && !cc65_check_areas(areas, link->map, build->request->target->name, error)) {
        return false;
    }
    const uint64_t end = areas ? 0 : measure_program_end(build, link);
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

static bool link_with_own_config(const Build *build, const Link *link, GError **error) {
    g_autofree char *copy = g_strconcat(link->library, "-unmarked.cfg", NULL);
    Build naming_config = *build;
    naming_config.copy = copy;
    naming_config.original = link->config;
    Link with_copy = *link;
    with_copy.config = copy;
    return copy_unmarked(link->config, copy, error) &&
           run_linker(&naming_config, &with_copy, (const char *[]){NULL}, error);
}

static bool link_program(const Build *build, const Link *link, GError **error) {
    if (link->config) {
        return link_with_own_config(build, link, error);
    }
    const unsigned count = g_strv_length((GStrv)link->objects);
    Cc65Gap gap;
    if (!link_whole(build, link, error)) {
        return false;
    }
    if (!cc65_find_gap(link->program, link->map, count, &gap)) {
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
