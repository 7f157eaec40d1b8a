#include "launch/wasm.h"

#include "base/error.h"
#include "base/files.h"
#include "launch/toolchain.h"
#include "launch/web_page.h"

#include <glib/gstdio.h>

/* The largest module that Chromium compiles while a page loads. */
enum { MODULE_SIZE_LIMIT = 8000000, MAP_SIZE_LIMIT = 64 << 20 };

static void add_plain_flags(const Build *build, GStrvBuilder *arguments) {
    /* The options of the second line give C the meaning that it has under cc65. */
    g_strv_builder_add_many(arguments, "--target=wasm32-wasi", "-O2", "-std=gnu99", NULL);
    g_strv_builder_add_many(arguments, "-funsigned-char", "-fwrapv", "-fno-strict-aliasing",
                            "-include", "as_cc65.h", "-D_WASI_EMULATED_PROCESS_CLOCKS",
                            "-Wno-main-return-type", "-Wno-pointer-sign", NULL);
    toolchain_add_each(arguments, "-I", build->includes);
    toolchain_add_each(arguments, "-D", build->defines);
}

/* The program's blocks count towards the end of a frame; see runtime/web/frame.c. */
static void add_compiler_flags(const Build *build, GStrvBuilder *arguments) {
    add_plain_flags(build, arguments);
    g_strv_builder_add(arguments, "-fsanitize-coverage=bb,no-prune,trace-pc");
}

static bool compile(const Build *build, const char *source, const char *object, GError **error) {
    g_autofree char *runtime = installed_path("share/spriteloom/runtime");
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add_many(arguments, "clang", "-c", "-o", object, NULL);
    (g_str_has_prefix(source, runtime) ? add_plain_flags : add_compiler_flags)(build, arguments);
    g_strv_builder_add_many(arguments, "-x", "c", source, NULL);
    return toolchain_run(build, arguments, error);
}

static bool archive(const Build *build, GStrv objects, const char *library, GError **error) {
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add_many(arguments, "llvm-ar", "rcs", library, NULL);
    g_strv_builder_addv(arguments, (const char **)objects);
    return toolchain_run(build, arguments, error);
}

static bool link_module(const Build *build, const Link *link, const char *module, GError **error) {
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add_many(arguments, "clang", "--target=wasm32-wasi", "-mexec-model=reactor",
                            "-o", module, "-Xlinker", "-Map", "-Xlinker", link->map, NULL);
    /* With the stack first, overflowing it traps. Variables that only a debugger reads are kept. */
    g_strv_builder_add_many(arguments, "-Wl,--stack-first,-z,stack-size=1048576",
                            "-Wl,--no-gc-sections,--strip-debug",
                            "-Wl,--export=loom_main,--export=malloc",
                            "-Wl,-u,loom_interrupt,-u,loom_picture,-u,loom_print", NULL);
    g_strv_builder_addv(arguments, (const char **)link->objects);
    g_strv_builder_add(arguments, link->library);
    g_autoptr(GError) cause = NULL;
    if (toolchain_run(build, arguments, &cause)) {
        return true;
    }
    if (strstr(cause->message, "not found: loom_main")) {
        return error_set(error, "no source defines main.");
    }
    g_propagate_error(error, g_steal_pointer(&cause));
    return false;
}

/* Lets the page take the thread back in frame_wait, and later resume there. */
static bool make_pausable(const Build *build, const char *module, GError **error) {
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add_many(arguments, "wasm-opt", module, "-o", module, "-O1", "--asyncify",
                            "--pass-arg=asyncify-imports@page.pause", "-O1", NULL);
    if (build->request->debug) {
        g_strv_builder_add(arguments, "--debuginfo");
    }
    return toolchain_run(build, arguments, error);
}

/* The addresses of variables, spelt as ld65 spells them. In the map, code has no address. */
static bool write_labels(const Link *link, GError **error) {
    g_autoptr(GBytes) map = file_read(link->map, MAP_SIZE_LIMIT, error);
    if (!map) {
        return false;
    }
    g_autoptr(GRegex) variable = g_regex_new("^ *([0-9a-f]+) +\\w+ +\\w+ {17}(\\w+)$",
                                             G_REGEX_MULTILINE | G_REGEX_RAW, 0, 0);
    g_autoptr(GString) labels = g_string_new(NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(variable, g_bytes_get_data(map, NULL), 0, &match);
         g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *label =
            g_match_info_expand_references(match, "al \\U\\1\\E ._\\2\n", NULL);
        g_string_append(labels, label);
    }
    return file_write(link->labels, labels->str, labels->len, error);
}

static bool check_size(const char *module, GError **error) {
    GStatBuf status;
    if (g_stat(module, &status) != 0) {
        return error_set_errno(error, module);
    }
    return status.st_size <= MODULE_SIZE_LIMIT ||
           error_set(error, "the program is %jd bytes too big for the web. Make it smaller.",
                     (intmax_t)status.st_size - MODULE_SIZE_LIMIT);
}

static bool link_page(const Build *build, const Link *link, GError **error) {
    if (link->config) {
        return error_set_usage(error, "--config is for ld65, which the web target does not use.");
    }
    g_autofree char *module = g_build_filename(build->folder, "program.wasm", NULL);
    if (!link_module(build, link, module, error) || !make_pausable(build, module, error) ||
        !check_size(module, error) || !write_labels(link, error)) {
        return false;
    }
    g_autoptr(GBytes) code = file_read(module, MODULE_SIZE_LIMIT, error);
    return code && web_page_write(link->program, code, build->defines, error);
}

const Toolchain wasm_toolchain = {
    .programs = (const char *const[]){"clang", "llvm-ar", "wasm-opt", NULL},
    .remedy = "The web target needs "
              "`apt install clang lld llvm wasi-libc libclang-rt-dev-wasm32 binaryen`.",
    .source_extensions = (const char *const[]){".c", NULL},
    .add_compiler_flags = add_compiler_flags,
    .compile = compile,
    .archive = archive,
    .link = link_page,
};
