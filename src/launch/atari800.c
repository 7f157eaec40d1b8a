#include "launch/atari800.h"

#include "base/error.h"
#include "base/files.h"
#include "base/process.h"
#include "launch/atari800_preload/shutter.h"
#include "launch/emulator.h"
#include "launch/xex.h"

#define PROGRAM "atari800"
#define PRIVATE_SETTINGS "atari800.cfg"
#define SHUTTER "shutter.so"

enum { FILE_SIZE_LIMIT = 16 << 20 };

static const char remedy[] = "Get it with `apt install atari800` (Debian keeps it in contrib), or "
                             "see https://atari800.github.io.";

/* Moves the breakpoint out of the way, and runs to the last line of the first picture. */
static const char start_counting[] =
    "bpc d000\nbline 247\ncont\nwrite 0 0 " SHUTTER_STARTED "\nbline 999\ncont\n";

/* SDL 1.2's numbers for the arrow keys. Right Ctrl fires already. */
static const char joystick_on_arrows[] = "Spriteloom\nSDL_JOY_0_UP=273\nSDL_JOY_0_DOWN=274\n"
                                         "SDL_JOY_0_RIGHT=275\nSDL_JOY_0_LEFT=276\n";

/* The file that atari800 would read, or NULL. */
static char *find_user_settings(void) {
    g_autofree char *own = g_build_filename(g_get_home_dir(), ".atari800.cfg", NULL);
    const char *const paths[] = {own, "/etc/atari800.cfg"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        if (g_file_test(paths[i], G_FILE_TEST_IS_REGULAR)) {
            return g_strdup(paths[i]);
        }
    }
    return NULL;
}

static bool write_text(const Run *run, const char *name, const char *text, GError **error) {
    g_autofree char *path = g_build_filename(run->folder, name, NULL);
    return file_write(path, text, strlen(text), error);
}

/* Settings with nothing of the user's but where the ROMs are. With none, atari800 uses AltirraOS.
 */
static bool write_private_settings(const Run *run, GError **error) {
    g_autoptr(GString) settings = g_string_new("Spriteloom\nSCREEN_SHOW_IO_ACTIVITY=0\n");
    g_autofree char *path = find_user_settings();
    g_autofree char *text = NULL;
    if (path && g_file_get_contents(path, &text, NULL, NULL)) {
        g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
        for (GStrv line = lines; *line; line++) {
            if (g_str_has_prefix(*line, "ROM_")) {
                g_string_append_printf(settings, "%s\n", *line);
            }
        }
    }
    return write_text(run, PRIVATE_SETTINGS, settings->str, error);
}

/* Adds what every run needs, and starts atari800. */
static Process *start(const Run *run, GStrvBuilder *arguments, ProcessSpec spec, GError **error) {
    if (run->standard != VIDEO_DEFAULT) {
        g_strv_builder_add(arguments, run->standard == VIDEO_PAL ? "-pal" : "-ntsc");
    }
    g_strv_builder_add_many(arguments, "-no-autosave-config", "-nobasic", "-run", run->path, NULL);
    g_auto(GStrv) argv = g_strv_builder_end(arguments);
    spec.argv = (const char *const *)argv;
    spec.remedy = remedy;
    Process *atari = process_start(&spec, error);
    if (atari) {
        process_take_interrupts(atari);
    }
    return atari;
}

static bool show(const Run *run, GError **error) {
    uint16_t entry = 0;
    /* Without a display, SDL would run it unseen for ever. */
    if (!xex_find_entry(run->name, run->program, &entry, error) ||
        (!g_getenv("SDL_VIDEODRIVER") && !emulator_check_display(error))) {
        return false;
    }
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add(arguments, PROGRAM);
    /* Where it finds no settings, atari800 writes some. */
    g_autofree char *user_settings = find_user_settings();
    if (!user_settings) {
        if (!write_text(run, PRIVATE_SETTINGS, joystick_on_arrows, error)) {
            return false;
        }
        g_autofree char *settings = g_build_filename(run->folder, PRIVATE_SETTINGS, NULL);
        g_strv_builder_add_many(arguments, "-config", settings, "-xl", "-windowed", "-win-width",
                                "1008", "-win-height", "720", NULL);
    }
    g_autoptr(Process) atari = start(run, arguments, (ProcessSpec){0}, error);
    return atari && (process_wait(atari) == 0 || emulator_fail_with_log(PROGRAM, atari, error));
}

/* LD_PRELOAD splits at spaces and colons, so the library is copied to where atari800 runs. */
static bool prepare_shutter(const Run *run, GError **error) {
    g_autofree char *library = installed_path("lib/spriteloom/atari800-preload.so");
    g_autofree char *copy = g_build_filename(run->folder, SHUTTER, NULL);
    return file_copy(library, copy, FILE_SIZE_LIMIT, error) &&
           write_text(run, SHUTTER_COMMANDS, start_counting, error);
}

static bool photograph(const Run *run, uint32_t frames, const char *png, GError **error) {
    uint16_t entry = 0;
    if (!xex_find_entry(run->name, run->program, &entry, error) ||
        !write_private_settings(run, error) || !prepare_shutter(run, error)) {
        return false;
    }
    g_autofree char *range = g_strdup_printf("%u %u", frames, frames);
    g_auto(GStrv) environment = emulator_private_environment(run);
    environment = g_environ_setenv(environment, SHUTTER_FRAMES, range, true);
    environment = g_environ_setenv(environment, "LD_PRELOAD", "./" SHUTTER, true);
    environment = g_environ_setenv(environment, "SDL_VIDEODRIVER", "dummy", true);

    g_autofree char *address = g_strdup_printf("%04x", entry);
    g_autofree char *picture = g_path_get_basename(png);
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    /* A screenshot shows only what fits, and a window without a desktop is too narrow. */
    g_strv_builder_add_many(arguments, PROGRAM, "-config", PRIVATE_SETTINGS, "-xl", "-nosound",
                            "-nojoystick", "-no-video-accel", "-fullscreen", "-fs-width", "384",
                            "-fs-height", "240", "-stretch", "none", "-vert-area", "full", "-turbo",
                            "-bpc", address, "-screenshots", picture, NULL);
    const ProcessSpec spec = {.environment = (const char *const *)environment,
                              .folder = run->folder};
    g_autoptr(Process) atari = start(run, arguments, spec, error);
    if (!atari) {
        return false;
    }
    switch (process_wait(atari)) {
    case 0:
        return true;
    case SHUTTER_NOT_STARTED:
        return error_set(error, "%s: did not reach its start at $%04X.", run->name, entry);
    case SHUTTER_JAMMED:
        return error_set(error, "%s: crashed: the processor jammed.", run->name);
    default:
        return emulator_fail_with_log(PROGRAM, atari, error);
    }
}

static const char *program_for(G_GNUC_UNUSED const Target *target) {
    return "atari800";
}

const Emulator atari800_emulator = {
    .program = program_for, .remedy = remedy, .show = show, .photograph = photograph};
