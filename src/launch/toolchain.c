#include "launch/toolchain.h"

#include "base/error.h"

enum { DIAGNOSTICS_LIMIT = 1 << 20 };

bool toolchain_run(const Build *build, GStrvBuilder *arguments, GError **error) {
    g_auto(GStrv) argv = g_strv_builder_end(arguments);
    const ProcessSpec spec = {.argv = (const char *const *)argv,
                              .remedy = build->request->target->toolchain->remedy};
    g_autoptr(Process) process = process_start(&spec, error);
    if (!process) {
        return false;
    }
    const int status = process_wait(process);
    g_autofree char *output = process_output(process, DIAGNOSTICS_LIMIT);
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
