#include "launch/toolchain.h"

#include "base/error.h"

enum { DIAGNOSTICS_LIMIT = 1 << 20 };

static char *diagnostics(const Build *build, const Process *process) {
    g_autofree char *output = process_output(process, DIAGNOSTICS_LIMIT);
    GString *text = g_string_new(output);
    if (build->copy) {
        g_string_replace(text, build->copy, build->original, 0);
    }
    return g_string_free(text, false);
}

bool toolchain_run(const Build *build, GStrvBuilder *arguments, GError **error) {
    g_auto(GStrv) argv = g_strv_builder_end(arguments);
    const ProcessSpec spec = {.argv = (const char *const *)argv,
                              .remedy = build->request->target->toolchain->remedy};
    g_autoptr(Process) process = process_start(&spec, error);
    if (!process) {
        return false;
    }
    const int status = process_wait(process);
    g_autofree char *output = diagnostics(build, process);
    if (status != 0) {
        /* On lines of their own, editors can jump to the places that they name. */
        return error_set(error, "%s failed with status %d:\n%s", argv[0], status, output);
    }
    if (*output) {
        report_notice(build->reporter, "%s says:\n%s", argv[0], output);
    }
    return true;
}

void toolchain_add_each(GStrvBuilder *arguments, const char *option, GStrv values) {
    for (; *values; values++) {
        g_strv_builder_add_many(arguments, option, *values, NULL);
    }
}
