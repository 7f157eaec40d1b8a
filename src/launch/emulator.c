#include "launch/emulator.h"

#include "base/error.h"

enum { LOG_TAIL_BYTES = 400 };

GStrv emulator_private_environment(const Run *run) {
    GStrv environment = g_get_environ();
    const char *const homes[] = {"HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"};
    for (size_t i = 0; i < G_N_ELEMENTS(homes); i++) {
        environment = g_environ_setenv(environment, homes[i], run->folder, true);
    }
    return environment;
}

static bool is_set(const char *variable) {
    const char *value = g_getenv(variable);
    return value && *value;
}

bool emulator_check_display(GError **error) {
    return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") ||
           error_set(error, "there is no display to open a window on. "
                            "Use --frames N --screenshot OUT.png for a picture.");
}

bool emulator_fail_with_log(const char *program, const Process *emulator, GError **error) {
    if (process_interrupted()) {
        return error_set(error, "interrupted.");
    }
    g_autofree char *log = process_output(emulator, LOG_TAIL_BYTES);
    const char *whole_lines = strchr(log, '\n');
    return error_set(error, "%s failed. Its last words were:\n%s", program,
                     whole_lines ? whole_lines + 1 : log);
}
