#include "hatari/run.h"

#include "base/error.h"
#include "hatari/adapters.h"

bool hatari_run(const HatariRequest *request, const FrameSink *sink, const Reporter *reporter,
                GError **error) {
    g_autoptr(Launcher) launcher = launcher_new(error);
    if (!launcher) {
        return false;
    }
    const char *obstacle = launcher_obstacle(launcher);
    if (obstacle && request->player) {
        return error_set(error,
                         "%s. Live play needs Debian 12's Hatari. With this one, `capture` the "
                         "program and play its stream.",
                         obstacle);
    }
    if (obstacle && request->adapter == ADAPTER_PRELOAD) {
        return error_set(error, "%s. Leave out --adapter, or use Debian 12's Hatari.", obstacle);
    }
    if (obstacle && request->adapter == ADAPTER_AUTOMATIC) {
        report_notice(reporter, "%s. Using its debugger, which is slower.", obstacle);
    }
    const bool preloads = !obstacle && request->adapter != ADAPTER_DEBUGGER;
    sink->started(sink->context, launcher_version(launcher), preloads ? "preload" : "debugger");
    return (preloads ? run_preloaded : run_in_debugger)(launcher, request, sink, reporter, error);
}
