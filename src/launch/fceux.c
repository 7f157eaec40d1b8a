#include "launch/fceux.h"

#include "base/error.h"
#include "base/files.h"
#include "launch/emulator.h"
#include "launch/fceux_scripts.h"
#include "picture/png.h"

enum { WIDTH = 256, HEIGHT = 240, GD_HEADER = 11, SETTINGS_SIZE_LIMIT = 1 << 20 };
enum { INES_HEADER = 16, PRG_BANK = 16 << 10, CHR_BANK = 8 << 10 };
enum { START_LIMIT_MS = 15000, POLL_MS = 5 };

static bool check_cartridge(const Run *run, GError **error) {
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(run->program, &size);
    if (size < INES_HEADER || memcmp(bytes, "NES\x1a", 4) != 0) {
        return error_set(error, "%s: is not a NES program: it has no iNES header.", run->name);
    }
    const size_t promised = INES_HEADER + (size_t)bytes[4] * PRG_BANK + (size_t)bytes[5] * CHR_BANK;
    /* NES 2.0 can give sizes in another form, whose mark is in byte 9. */
    return size >= promised || bytes[9] > 1 ||
           error_set(error, "%s: is cut short: its header promises %zu bytes, and it has %zu.",
                     run->name, promised, size);
}

static const char remedy[] = "Get it with `apt install fceux`, or see https://fceux.com.";

static const char *program_for(G_GNUC_UNUSED const Target *target) {
    const char *debian_path = "/usr/games/fceux"; /* which is often not on PATH */
    g_autofree char *on_path = g_find_program_in_path("fceux");
    return !on_path && g_file_test(debian_path, G_FILE_TEST_IS_EXECUTABLE) ? debian_path : "fceux";
}

/* FCEUX saves its settings at every turn, so it always gets a folder of its own for them. */
static Process *start(const Run *run, GStrv *environment, const char **options, GError **error) {
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add(arguments, program_for(run->target));
    g_strv_builder_addv(arguments, options);
    if (run->standard != VIDEO_DEFAULT) {
        g_strv_builder_add_many(arguments, "--autoPal", "0", "--pal",
                                run->standard == VIDEO_PAL ? "1" : "0", NULL);
    }
    g_strv_builder_add(arguments, run->path);
    g_auto(GStrv) argv = g_strv_builder_end(arguments);
    *environment = g_environ_setenv(*environment, "FCEUX_CONFIG_DIR", run->folder, true);
    const ProcessSpec spec = {
        .argv = (const char *const *)argv,
        .environment = (const char *const *)*environment,
        .remedy = remedy,
    };
    Process *fceux = process_start(&spec, error);
    if (fceux) {
        process_take_interrupts(fceux);
    }
    return fceux;
}

/* Copies a file, or a folder `depth` levels down. What cannot be copied keeps FCEUX's default. */
static void copy_settings(const char *from, const char *to, const char *name, unsigned depth) {
    g_autofree char *source = g_build_filename(from, name, NULL);
    g_autofree char *copy = g_build_filename(to, name, NULL);
    g_autoptr(GDir) listing = depth ? g_dir_open(source, 0, NULL) : NULL;
    if (!listing) {
        file_copy(source, copy, SETTINGS_SIZE_LIMIT, NULL);
        return;
    }
    g_mkdir_with_parents(copy, 0700);
    for (const char *each; (each = g_dir_read_name(listing));) {
        copy_settings(source, copy, each, depth - 1);
    }
}

static char *users_folder(void) {
    const char *named = g_getenv("FCEUX_CONFIG_DIR"), *home = g_getenv("FCEUX_HOME");
    return named ? g_strdup(named)
                 : g_build_filename(home ? home : g_get_home_dir(), ".fceux", NULL);
}

static bool show(const Run *run, GError **error) {
    if (!check_cartridge(run, error) || !emulator_check_display(error)) {
        return false;
    }
    g_autofree char *settings = users_folder();
    copy_settings(settings, run->folder, "fceux.cfg", 0);
    copy_settings(settings, run->folder, "input", 2);
    g_auto(GStrv) environment = g_get_environ(); /* the display may need the real HOME */
    environment = g_environ_setenv(environment, "XDG_CONFIG_HOME", run->folder, true);
    g_autoptr(Process) fceux = start(run, &environment, (const char *[]){NULL}, error);
    return fceux && (process_wait(fceux) == 0 || emulator_fail_with_log("fceux", fceux, error));
}

/* Given a cartridge that it cannot load, FCEUX idles and never runs the script. */
static bool await_start(const Run *run, Process *fceux) {
    g_autofree char *mark = g_build_filename(run->folder, "started", NULL);
    for (unsigned waited = 0; waited < START_LIMIT_MS; waited += POLL_MS) {
        if (process_has_ended(fceux) || g_file_test(mark, G_FILE_TEST_EXISTS)) {
            return true;
        }
        g_usleep(POLL_MS * G_TIME_SPAN_MILLISECOND);
    }
    return false;
}

static bool is_jam(uint8_t opcode) {
    return (opcode & 0x8f) == 0x02 || (opcode & 0x9f) == 0x92;
}

/* The script's file has the next opcode, and then a picture in the GD library's format. */
static bool develop(const Run *run, const Process *fceux, const char *png, GError **error) {
    const size_t size = 1 + GD_HEADER + sizeof(Color) * WIDTH * HEIGHT;
    g_autofree char *path = g_build_filename(run->folder, "picture", NULL);
    g_autoptr(GBytes) file = file_read(path, size, NULL);
    if (!file || g_bytes_get_size(file) != size) {
        return emulator_fail_with_log("fceux", fceux, error);
    }
    const uint8_t *bytes = g_bytes_get_data(file, NULL);
    if (is_jam(bytes[0])) {
        return error_set(error, "%s: crashed: the processor jammed.", run->name);
    }
    g_auto(ColorPicture) picture = {0};
    color_picture_resize(&picture, WIDTH, HEIGHT);
    bytes += 1 + GD_HEADER;
    for (unsigned i = 0; i < WIDTH * HEIGHT; i++, bytes += sizeof(Color)) {
        picture.pixels[i] = (Color){bytes[1], bytes[2], bytes[3], UINT8_MAX};
    }
    return png_save_color(png, &picture, error);
}

static bool photograph(const Run *run, uint32_t frames, const char *png, GError **error) {
    g_autofree char *script = g_build_filename(run->folder, "photograph.lua", NULL);
    if (!check_cartridge(run, error) ||
        !file_write(script, fceux_photograph_lua, strlen(fceux_photograph_lua), error)) {
        return false;
    }
    g_autofree char *count = g_strdup_printf("%u", frames);
    const char *const variables[][2] = {
        {"QT_QPA_PLATFORM", "offscreen"}, {"QT_QPA_PLATFORMTHEME", ""},
        {"SDL_VIDEODRIVER", "dummy"},     {"SDL_AUDIODRIVER", "dummy"},
        {"XDG_RUNTIME_DIR", run->folder}, {"SPRITELOOM_FRAMES", count},
    };
    g_auto(GStrv) environment = emulator_private_environment(run);
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++) {
        environment = g_environ_setenv(environment, variables[i][0], variables[i][1], true);
    }
    const char *without_opengl = "1";
    const char *options[] = {"--sound", "0", "--videoDriver", without_opengl, "--loadlua",
                             script,    NULL};
    g_autoptr(Process) fceux = start(run, &environment, options, error);
    if (!fceux) {
        return false;
    }
    if (!await_start(run, fceux)) {
        return error_set(error, "%s: did not start. Does FCEUX know its mapper?", run->name);
    }
    process_wait(fceux);
    return develop(run, fceux, png, error);
}

const Emulator fceux_emulator = {
    .program = program_for, .remedy = remedy, .show = show, .photograph = photograph};
