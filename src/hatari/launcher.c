#include "hatari/launcher.h"

#include "base/error.h"
#include "base/files.h"
#include "hatari/channel.h"
#include "hatari/control.h"
#include "hatari/log.h"
#include "hatari/request.h"

#include <fcntl.h>
#include <unistd.h>

#define REMEDY "Capture needs Hatari (`apt install hatari`), first on PATH."

/* Hatari would fill drive B with whatever is named like the disk in A. */
#define SETTINGS "[Floppy]\nbAutoInsertDiskB = FALSE\n"

/* A ROM puts the screen at the top of RAM, at the address that Hatari leaves in _memtop ($436), and
 * notes it in _v_bas_ad ($44e). The reset makes the video chip take it up at once. */
#define SCREEN_AT_TOP_OF_RAM                                                                       \
    "w b $ff8201 \"($436)>>#16\"\n"                                                                \
    "w b $ff8203 \"($436)>>#8&$ff\"\n"                                                             \
    "w l $44e \"($436)\"\n"                                                                        \
    "reset soft\n"

struct Launcher {
    ScratchFolder *home;
    int library, home_fd;
    char *short_home, *version, *obstacle;
    GStrv environment;
};

const char *launcher_version(const Launcher *launcher) {
    return launcher->version;
}

const char *launcher_obstacle(const Launcher *launcher) {
    return launcher->obstacle;
}

const char *launcher_home(const Launcher *launcher) {
    return launcher->short_home;
}

void launcher_set(Launcher *launcher, const char *variable, const char *value) {
    launcher->environment = value ? g_environ_setenv(launcher->environment, variable, value, true)
                                  : g_environ_unsetenv(launcher->environment, variable);
}

bool launcher_write(const Launcher *launcher, const char *name, const char *text, GError **error) {
    g_autofree char *path = g_build_filename(launcher->home, name, NULL);
    return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, error);
}

bool launcher_link(const Launcher *launcher, const char *name, const char *target, GError **error) {
    return symlinkat(target, launcher->home_fd, name) == 0 ||
           error_set_errno(error, launcher->home);
}

static Process *start(const Launcher *launcher, const char *const *argv, const Launch *launch,
                      GError **error) {
    const ProcessSpec spec = {.argv = argv,
                              .environment = (const char *const *)launcher->environment,
                              .remedy = REMEDY,
                              .pass_fd = launch->channel,
                              .console_fd = launch->console};
    return process_start(&spec, error);
}

bool launcher_link_disk(const Launcher *launcher, const InputEvent *event, GError **error) {
    g_autofree char *name = control_disk_link(event);
    /* Two events of one frame may name the same disk. */
    return faccessat(launcher->home_fd, name, F_OK, 0) == 0 ||
           launcher_link(launcher, name, event->disk, error);
}

static bool link_disks(const Launcher *launcher, const HatariRequest *request, GError **error) {
    g_autoptr(InputScript) script = request_script(request, error);
    for (guint i = 0; script && i < script->len; i++) {
        const InputEvent *event = &g_array_index(script, InputEvent, i);
        if (event->disk && !launcher_link_disk(launcher, event, error)) {
            return false;
        }
    }
    return script;
}

/* With a snapshot, Hatari replaces all breakpoints with those of NAME.debug beside it. So it gets
 * the snapshot under a name of ours. */
static bool link_snapshot(const Launcher *launcher, const char *snapshot, const char *commands,
                          GError **error) {
    g_autofree char *path = g_canonicalize_filename(snapshot, NULL);
    return launcher_link(launcher, "snapshot", path, error) &&
           launcher_write(launcher, "snapshot.debug", commands, error);
}

static void add_file_option(const Launcher *launcher, GStrvBuilder *options, const char *option,
                            const char *name) {
    g_autofree char *path = g_build_filename(launcher->short_home, name, NULL);
    g_strv_builder_add_many(options, option, path, NULL);
}

Process *launcher_start(Launcher *launcher, const HatariRequest *request, const Launch *launch,
                        GError **error) {
    const char *snapshot = request_snapshot(request);
    const char *commands = launch->commands ? launch->commands : "";
    g_autofree char *joysticks = control_settings();
    g_autofree char *settings = g_strconcat(SETTINGS, joysticks, NULL);
    g_autofree char *first_commands =
        g_strconcat(request->tos || snapshot ? "" : SCREEN_AT_TOP_OF_RAM, commands, NULL);
    if (!launcher_write(launcher, "settings", settings, error) ||
        !launcher_write(launcher, "start", first_commands, error) ||
        !link_disks(launcher, request, error) ||
        (snapshot && !link_snapshot(launcher, snapshot, commands, error))) {
        return NULL;
    }
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    add_file_option(launcher, builder, "--configfile", "settings");
    add_file_option(launcher, builder, "--parse", "start");
    if (snapshot) {
        add_file_option(launcher, builder, "--memstate", "snapshot");
    }
    g_strv_builder_addv(builder, (const char **)launch->options);
    g_auto(GStrv) options = g_strv_builder_end(builder);
    g_auto(GStrv) argv = request_arguments(request, (const char *const *)options);
    return start(launcher, (const char *const *)argv, launch, error);
}

static void set_environment(Launcher *launcher) {
    static const char *const variables[][2] = {
        {"SDL_VIDEODRIVER", "dummy"},
        {"SDL_AUDIODRIVER", "dummy"},
        {"SDL_FRAMEBUFFER_ACCELERATION", "0"},
        {"HATARI_TEST", "1"}, /* skips the system's configuration file */
        {"LANG", "C"},        /* would choose EmuTOS's language */
        {"TZ", "UTC"},
        {"XDG_CONFIG_HOME", NULL},
        {CHANNEL_FD, NULL},
        {"PARENT_WIN_ID", NULL},
#ifdef SANITIZER_RUNTIME
        {"LSAN_OPTIONS", "detect_leaks=0"}, /* Hatari's own */
#endif
    };
    launcher->environment = g_get_environ();
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++) {
        launcher_set(launcher, variables[i][0], variables[i][1]);
    }
    launcher_set(launcher, "HOME", launcher->home);

    /* LD_PRELOAD splits at spaces and colons, so it gets the library under a name with neither. */
    g_autoptr(GString) preload = g_string_new(NULL);
#ifdef SANITIZER_RUNTIME
    g_string_append(preload, SANITIZER_RUNTIME ":");
#endif
    g_string_append_printf(preload, "/proc/%d/fd/%d", getpid(), launcher->library);
    launcher_set(launcher, "LD_PRELOAD", preload->str);
}

/* The first group of the first match, or NULL. */
static char *find(const char *pattern, const char *text) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

static char *find_obstacle(const char *path, const char *version, const char *answer) {
    g_autofree char *layout = find("^" PROBE_PREFIX "(.*)$", answer);
    if (!g_str_equal(version, HATARI_VERSION)) {
        return g_strdup_printf("%s is Hatari %s, and only " HATARI_VERSION " can be preloaded",
                               path, version);
    }
    if (!layout) {
        return g_strdup_printf("%s takes no preloaded library, or does not export its symbols",
                               path);
    }
    if (!g_str_equal(layout, PROBE_FITS)) {
        return g_strdup_printf("%s does not have the layout that preloading expects: %s", path,
                               layout);
    }
    return NULL;
}

static bool probe(Launcher *launcher, GError **error) {
    launcher_set(launcher, CHANNEL_PROBE, "1");
    g_autoptr(Process) process =
        start(launcher, (const char *const[]){"hatari", "--version", NULL}, &(Launch){0}, error);
    launcher_set(launcher, CHANNEL_PROBE, NULL);
    if (!process) {
        return false;
    }
    process_wait(process);
    g_autofree char *answer = process_output(process, LOG_LIMIT);
    g_autofree char *path = g_find_program_in_path("hatari");
    launcher->version = find("^Hatari v(\\S+)", answer);
    if (!launcher->version) {
        return error_set(error, "%s does not give its version. " REMEDY "%s%s", path,
                         *answer ? " It said:\n" : "", answer);
    }
    launcher->obstacle = find_obstacle(path, launcher->version, answer);
    return true;
}

Launcher *launcher_new(GError **error) {
    g_autofree char *path = installed_path("lib/spriteloom/hatari-preload.so");
    g_autoptr(Launcher) launcher = g_new(Launcher, 1);
    *launcher = (Launcher){.library = open(path, O_RDONLY | O_CLOEXEC), .home_fd = -1};
    if (launcher->library < 0) {
        error_set_errno(error, path);
        return NULL;
    }
    launcher->home = scratch_folder_new(error);
    if (!launcher->home) {
        return NULL;
    }
    launcher->home_fd = open(launcher->home, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (launcher->home_fd < 0) {
        error_set_errno(error, launcher->home);
        return NULL;
    }
    launcher->short_home = g_strdup_printf("/proc/%d/fd/%d", getpid(), launcher->home_fd);
    set_environment(launcher);
    return probe(launcher, error) ? g_steal_pointer(&launcher) : NULL;
}

void launcher_free(Launcher *launcher) {
    if (launcher->library >= 0) {
        close(launcher->library);
    }
    if (launcher->home_fd >= 0) {
        close(launcher->home_fd);
    }
    g_clear_pointer(&launcher->home, scratch_folder_free);
    g_free(launcher->short_home);
    g_free(launcher->version);
    g_free(launcher->obstacle);
    g_strfreev(launcher->environment);
    g_free(launcher);
}
