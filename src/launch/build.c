#include "launch/build.h"

#include "base/error.h"
#include "base/files.h"
#include "launch/build_art.h"
#include "launch/library_cache.h"
#include "launch/source_defines.h"
#include "launch/sources.h"
#include "launch/toolchain.h"

enum { PRODUCT_SIZE_LIMIT = 64 << 20 };

void build_request_clear(BuildRequest *request) {
    g_strfreev(request->sources);
    g_strfreev(request->defines);
    g_strfreev(request->includes);
    g_free(request->config);
    g_free(request->labels);
    g_free(request->map);
    art_options_clear(&request->art);
}

bool build_choose_model(BuildRequest *request, const char *name, GError **error) {
    const Target *for_art = request->target->model_for_art;
    for (GStrv source = request->sources; for_art && !name && *source; source++) {
        if (build_is_art(*source) || art_is_generated(*source)) {
            name = for_art->model;
        }
    }
    return (request->target = target_find_model(request->target, name, error));
}

static void build_clear(Build *build) {
    g_strfreev(build->defines);
    g_strfreev(build->includes);
    g_clear_pointer(&build->folder, scratch_folder_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Build, build_clear)

/* Whether `defines`, which may be NULL, gives a value to the name in `define`. */
static bool is_defined(GStrv defines, const char *define) {
    const size_t length = strcspn(define, "=");
    for (; defines && *defines; defines++) {
        if (strcspn(*defines, "=") == length && strncmp(*defines, define, length) == 0) {
            return true;
        }
    }
    return false;
}

static void add_define(GStrvBuilder *defines, const char *define) {
    g_autoptr(GString) whole = g_string_new(define);
    if (!strchr(define, '=')) {
        g_string_append(whole, "=1");
    } else if (g_regex_match_simple("^\\w+=\\$[[:xdigit:]]+$", define, G_REGEX_RAW, 0)) {
        g_string_replace(whole, "$", "0x", 1); /* C has no other way to say it */
    }
    g_strv_builder_add(defines, whole->str);
}

static bool gather_defines(Build *build, GError **error) {
    g_autoptr(GStrvBuilder) defines = g_strv_builder_new();
    for (GStrv each = build->request->defines; each && *each; each++) {
        if (!g_regex_match_simple("^[A-Za-z_][A-Za-z0-9_]*(=|$)", *each, 0, 0)) {
            return error_set_usage(error, "-D %s: write NAME or NAME=VALUE.", *each);
        }
        add_define(defines, *each);
    }
    g_auto(GStrv) asked = source_defines(build->request, error);
    if (!asked) {
        return false;
    }
    for (GStrv each = asked; *each; each++) {
        if (!is_defined(build->request->defines, *each) && !is_defined(each + 1, *each)) {
            add_define(defines, *each);
        }
    }
    if (build->request->target->defines) {
        g_strv_builder_addv(defines, (const char **)build->request->target->defines);
    }
    if (sources_use_cells(build->request)) {
        g_strv_builder_add(defines, "SPRITELOOM_CELL_LAYER=1");
    }
    if (build->request->debug) {
        g_strv_builder_add(defines, "SPRITELOOM_DEBUG=1");
    }
    build->defines = g_strv_builder_end(defines);
    return true;
}

static bool build_begin(Build *build, GError **error) {
    g_auto(GStrv) runtime = sources_runtime_folders(build->request);
    g_autoptr(GStrvBuilder) includes = g_strv_builder_new();
    if (build->request->includes) {
        g_strv_builder_addv(includes, (const char **)build->request->includes);
    }
    g_strv_builder_addv(includes, (const char **)runtime);
    build->includes = g_strv_builder_end(includes);
    return gather_defines(build, error) && (build->folder = scratch_folder_new(error));
}

typedef struct {
    const char *source, *object;
    GError *error;
} Compilation;

static void run_compilation(void *data, void *context) {
    Compilation *job = data;
    const Build *build = context;
    build->request->target->toolchain->compile(build, job->source, job->object, &job->error);
}

/* Compiles on every core. Returns the objects, or the error of the first source that failed. */
static GStrv compile_all(Build *build, GStrv sources, const char *prefix, GError **error) {
    const unsigned count = g_strv_length(sources);
    g_auto(GStrv) objects = g_new0(char *, count + 1);
    g_autofree Compilation *jobs = g_new0(Compilation, count);
    GThreadPool *pool =
        g_thread_pool_new(run_compilation, build, (int)g_get_num_processors(), true, NULL);
    for (unsigned i = 0; i < count; i++) {
        /* The number keeps two sources of one name apart; the name makes the map readable. */
        g_autofree char *name = g_path_get_basename(sources[i]);
        objects[i] = g_strdup_printf("%s/%s%u-%.100s.o", build->folder, prefix, i, name);
        jobs[i] = (Compilation){.source = sources[i], .object = objects[i]};
        g_thread_pool_push(pool, &jobs[i], NULL);
    }
    g_thread_pool_free(pool, false, true);

    bool failed = false;
    for (unsigned i = 0; i < count; i++) {
        if (jobs[i].error) {
            g_propagate_error(failed ? NULL : error, jobs[i].error);
            failed = true;
        }
    }
    return failed ? NULL : g_steal_pointer(&objects);
}

/* A program's own macros and headers may have any name, so the runtime must not see them. */
static GStrv runtime_defines(GStrv all) {
    g_autoptr(GStrvBuilder) kept = g_strv_builder_new();
    for (; *all; all++) {
        if (g_regex_match_simple("^(SPRITELOOM|SPRITES|RASTER|TEXT|ART|FRAME_HOOK)_", *all, 0, 0)) {
            g_strv_builder_add(kept, *all);
        }
    }
    return g_strv_builder_end(kept);
}

static char *compile_runtime(const Build *build, bool with_art, GError **error) {
    g_auto(GStrv) defines = runtime_defines(build->defines);
    g_auto(GStrv) includes = sources_runtime_folders(build->request);
    g_auto(GStrv) sources = sources_of_runtime(build->request, with_art, error);
    if (!sources) {
        return NULL;
    }
    Build apart = *build;
    apart.defines = defines;
    apart.includes = includes;
    g_autofree char *library = g_build_filename(build->folder, "spriteloom.lib", NULL);
    g_autofree char *entry = library_cache_entry(&apart, sources);
    if (!library_cache_fetch(entry, library)) {
        g_auto(GStrv) objects = compile_all(&apart, sources, "runtime", error);
        if (!objects ||
            !build->request->target->toolchain->archive(build, objects, library, error)) {
            return NULL;
        }
        library_cache_store(entry, library);
    }
    return g_steal_pointer(&library);
}

static GStrv with_one_in_front(const char *first, GStrv rest) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, first);
    g_strv_builder_addv(builder, (const char **)rest);
    return g_strv_builder_end(builder);
}

static void make_room_for_shapes(Build *build, unsigned needed) {
    if (needed && !is_defined(build->defines, "SPRITES_SHAPES")) {
        g_auto(GStrv) others = build->defines;
        g_autofree char *define = g_strdup_printf("SPRITES_SHAPES=%u", needed);
        build->defines = with_one_in_front(define, others);
    }
}

/* The art's headers have whatever names its files have, so the runtime must not see them. */
static GStrv compile_program(Build *build, bool *has_art, GError **error) {
    g_auto(GStrv) chosen = sources_choose(build->request, error);
    BuildArt art = {0};
    g_auto(GStrv) sources = chosen ? build_art_convert(build->request, chosen, build->folder, &art,
                                                       build->reporter, error)
                                   : NULL;
    g_autofree char *headers = art.folder;
    if (!sources) {
        return NULL;
    }
    for (GStrv source = sources; *source; source++) {
        *has_art = *has_art || art_is_generated(*source);
    }
    make_room_for_shapes(build, art.shapes_needed);
    g_auto(GStrv) includes = headers ? with_one_in_front(headers, build->includes) : NULL;
    Build beside_art = *build;
    beside_art.includes = includes ? includes : build->includes;
    return compile_all(&beside_art, sources, "", error);
}

/* `output` may be NULL. */
static bool check_output(const BuildRequest *request, const char *output, GError **error) {
    if (!output) {
        return true;
    }
    bool is_input = sources_is_source(request->target, output) || is_art_file(output) ||
                    file_has_extension(output, ".h") || file_has_extension(output, ".inc") ||
                    (request->config && file_is_same(request->config, output));
    for (GStrv source = request->sources; source && *source; source++) {
        is_input = is_input || file_is_same(*source, output);
    }
    return !is_input ||
           error_set_usage(error, "%s: will not write over a source. Name another output.", output);
}

/* `output` may be NULL. */
static bool deliver(const char *product, const char *output, GError **error) {
    return !output || file_copy(product, output, PRODUCT_SIZE_LIMIT, error);
}

bool build_program(const BuildRequest *request, const char *output, const Reporter *reporter,
                   GError **error) {
    g_auto(Build) build = {.request = request, .reporter = reporter};
    if (!check_output(request, output, error) || !check_output(request, request->labels, error) ||
        !check_output(request, request->map, error) || !build_begin(&build, error) ||
        (request->config && !file_check_readable(request->config, error))) {
        return false;
    }
    bool has_art = false;
    g_auto(GStrv) objects = compile_program(&build, &has_art, error);
    g_autofree char *library = objects ? compile_runtime(&build, has_art, error) : NULL;
    if (!library) {
        return false;
    }
    g_autofree char *program = g_build_filename(build.folder, "program", NULL);
    g_autofree char *labels = g_build_filename(build.folder, "labels", NULL);
    g_autofree char *map = g_build_filename(build.folder, "map", NULL);
    const Link link = {objects, library, request->config, program, labels, map};
    return request->target->toolchain->link(&build, &link, error) &&
           deliver(labels, request->labels, error) && deliver(map, request->map, error) &&
           deliver(program, output, error);
}

bool build_library(const BuildRequest *request, const char *output, const Reporter *reporter,
                   GError **error) {
    g_auto(Build) build = {.request = request, .reporter = reporter};
    if (!check_output(request, output, error) || !build_begin(&build, error)) {
        return false;
    }
    const bool can_show_art = !request->cells || request->target->only_cells;
    g_autofree char *library = compile_runtime(&build, can_show_art, error);
    return library && deliver(library, output, error);
}

char *build_compiler_flags(const BuildRequest *request, GError **error) {
    g_auto(Build) build = {.request = request};
    if (!build_begin(&build, error)) {
        return NULL;
    }
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    request->target->toolchain->add_compiler_flags(&build, builder);
    g_auto(GStrv) flags = g_strv_builder_end(builder);
    for (GStrv flag = flags; *flag; flag++) {
        if (!g_regex_match_simple("^[\\w./=+-]+$", *flag, 0, 0)) {
            g_autofree char *plain = *flag;
            *flag = g_shell_quote(plain);
        }
    }
    return g_strjoinv(" ", flags);
}
