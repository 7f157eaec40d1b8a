#include "hatari/preloader.h"

#include "base/error.h"
#include "base/files.h"
#include "hatari/channel.h"

#include <fcntl.h>
#include <unistd.h>

#define REMEDY                                                                                     \
    "Capture needs Hatari " HATARI_VERSION " as Debian 12 packages it (`apt install hatari`), "    \
    "first on PATH."

enum { PROBE_OUTPUT_LIMIT = 4096 };

struct Preloader {
    ScratchFolder *home;
    int library;
    GStrv environment;
};

void preloader_set(Preloader *preloader, const char *variable, const char *value) {
    preloader->environment = value ? g_environ_setenv(preloader->environment, variable, value, true)
                                   : g_environ_unsetenv(preloader->environment, variable);
}

Process *preloader_start(const Preloader *preloader, const char *const *argv, int channel,
                         GError **error) {
    const ProcessSpec spec = {.argv = argv,
                              .environment = (const char *const *)preloader->environment,
                              .remedy = REMEDY,
                              .pass_fd = channel};
    return process_start(&spec, error);
}

static void set_environment(Preloader *preloader) {
    static const char *const variables[][2] = {
        {"SDL_VIDEODRIVER", "dummy"},
        {"SDL_AUDIODRIVER", "dummy"},
        {"SDL_FRAMEBUFFER_ACCELERATION", "0"},
        {"HATARI_TEST", "1"}, /* skips the system's configuration file */
        {"LANG", "C"},        /* would choose EmuTOS's language */
        {"TZ", "UTC"},
        {"XDG_CONFIG_HOME", NULL},
        {"PARENT_WIN_ID", NULL},
#ifdef SANITIZER_RUNTIME
        {"LSAN_OPTIONS", "detect_leaks=0"}, /* Hatari's own */
#endif
    };
    preloader->environment = g_get_environ();
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++) {
        preloader_set(preloader, variables[i][0], variables[i][1]);
    }
    preloader_set(preloader, "HOME", preloader->home);

    /* LD_PRELOAD splits at spaces and colons, so it gets the library under a name with neither. */
    g_autoptr(GString) preload = g_string_new(NULL);
#ifdef SANITIZER_RUNTIME
    g_string_append(preload, SANITIZER_RUNTIME ":");
#endif
    g_string_append_printf(preload, "/proc/%d/fd/%d", getpid(), preloader->library);
    preloader_set(preloader, "LD_PRELOAD", preload->str);
}

/* The first group of the first match, or NULL. */
static char *find(const char *pattern, const char *text) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

static bool judge(const char *answer, GError **error) {
    g_autofree char *path = g_find_program_in_path("hatari");
    g_autofree char *version = find("^Hatari v(\\S+)", answer);
    g_autofree char *layout = find("^" PROBE_PREFIX "(.*)$", answer);
    if (!version) {
        return error_set(error, "%s does not give its version. " REMEDY "%s%s", path,
                         *answer ? " It said:\n" : "", answer);
    }
    if (!g_str_equal(version, HATARI_VERSION)) {
        return error_set(error, "%s is Hatari %s, whose layout is not the expected one. " REMEDY,
                         path, version);
    }
    if (!layout) {
        return error_set(error,
                         "%s cannot be hooked: it does not take a preloaded library, or does not "
                         "export its symbols. " REMEDY,
                         path);
    }
    if (!g_str_equal(layout, PROBE_FITS)) {
        return error_set(error, "%s does not have the expected layout: %s. " REMEDY, path, layout);
    }
    return true;
}

static bool probe(Preloader *preloader, GError **error) {
    preloader_set(preloader, CHANNEL_PROBE, "1");
    g_autoptr(Process) process =
        preloader_start(preloader, (const char *const[]){"hatari", "--version", NULL}, 0, error);
    preloader_set(preloader, CHANNEL_PROBE, NULL);
    if (!process) {
        return false;
    }
    process_wait(process);
    g_autofree char *answer = process_output(process, PROBE_OUTPUT_LIMIT);
    return judge(answer, error);
}

Preloader *preloader_new(GError **error) {
    g_autofree char *path = installed_path("lib/spriteloom/hatari-preload.so");
    g_autoptr(Preloader) preloader = g_new0(Preloader, 1);
    preloader->library = open(path, O_RDONLY | O_CLOEXEC);
    if (preloader->library < 0) {
        error_set_errno(error, path);
        return NULL;
    }
    preloader->home = scratch_folder_new(error);
    if (!preloader->home) {
        return NULL;
    }
    set_environment(preloader);
    return probe(preloader, error) ? g_steal_pointer(&preloader) : NULL;
}

void preloader_free(Preloader *preloader) {
    if (preloader->library >= 0) {
        close(preloader->library);
    }
    g_clear_pointer(&preloader->home, scratch_folder_free);
    g_strfreev(preloader->environment);
    g_free(preloader);
}
