#include "launch/emulator.h"

GStrv emulator_private_environment(const Run *run) {
    GStrv environment = g_get_environ();
    const char *const homes[] = {"HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"};
    for (size_t i = 0; i < G_N_ELEMENTS(homes); i++) {
        environment = g_environ_setenv(environment, homes[i], run->folder, true);
    }
    return environment;
}
