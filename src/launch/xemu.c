#include "launch/xemu.h"

#include "base/error.h"
#include "base/files.h"
#include "launch/emulator.h"
#include "launch/prg.h"
#include "launch/xemu_preload/camera.h"
#include "picture/png.h"

#include <unistd.h>

enum { C64_MODE_START = 0x0801, NATIVE_START = 0x2001, FILM_SIZE_LIMIT = 4 << 20 };

static const char remedy[] = "It is part of Xemu: see https://github.lgb.hu/xemu/.";

static bool check_program(const Run *run, GError **error) {
    Prg prg;
    if (!prg_inspect(run->name, run->program, C64_MODE_START, &prg, error)) {
        return false;
    }
    return prg.load == C64_MODE_START || prg.load == NATIVE_START ||
           error_set(error, "%s: loads at $%04X. Xemu starts only programs at $0801 or $2001.",
                     run->name, prg.load);
}

/* Where Xemu is missing too, that is the thing to say first. */
static bool check_user(GError **error) {
    g_autofree char *found = g_find_program_in_path("xmega65");
    return !found || (geteuid() != 0 && getegid() != 0) ||
           error_set(error, "Xemu refuses to run as root. Run this as an ordinary user.");
}

/* Adds what every run needs, and returns Xemu once it has ended. */
static Process *run_xemu(const Run *run, GStrvBuilder *arguments, GStrv environment,
                         GError **error) {
    if (!check_program(run, error) || !check_user(error)) {
        return NULL;
    }
    g_strv_builder_add_many(arguments, "-besure", "-prg", CAMERA_PROGRAM, NULL);
    if (run->standard != VIDEO_DEFAULT) {
        g_strv_builder_add_many(arguments, "-videostd", run->standard == VIDEO_PAL ? "0" : "1",
                                "-lockvideostd", NULL);
    }
    g_auto(GStrv) argv = g_strv_builder_end(arguments);
    const ProcessSpec spec = {.argv = (const char *const *)argv,
                              .environment = (const char *const *)environment,
                              .folder = run->folder,
                              .remedy = remedy};
    Process *xemu = process_start(&spec, error);
    if (xemu) {
        process_take_interrupts(xemu);
        process_wait(xemu);
    }
    return xemu;
}

/* The window has the user's own SD card and ROM. */
static bool show(const Run *run, GError **error) {
    if (!emulator_check_display(error)) {
        return false;
    }
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add(arguments, "xmega65");
    g_autoptr(Process) xemu = run_xemu(run, arguments, NULL, error);
    return xemu && (process_wait(xemu) == 0 || emulator_fail_with_log("xmega65", xemu, error));
}

static bool develop(const char *film, const char *png, GError **error) {
    g_autoptr(GBytes) bytes = file_read(film, FILM_SIZE_LIMIT, error);
    if (!bytes) {
        return false;
    }
    if (g_bytes_get_size(bytes) < sizeof(CameraShot)) {
        return error_set(error, "xmega65 ended before the picture was taken.");
    }
    const CameraShot *shot = g_bytes_get_data(bytes, NULL);
    const uint8_t *pixel = (const uint8_t *)(shot + 1);
    g_auto(ColorPicture) picture = {0};
    color_picture_resize(&picture, shot->width, shot->height);
    for (size_t i = 0; i < (size_t)shot->width * shot->height; i++, pixel += 4) {
        picture.pixels[i] = (Color){pixel[2], pixel[1], pixel[0], UINT8_MAX};
    }
    return png_save_color(png, &picture, error);
}

/* LD_PRELOAD splits at spaces and colons, so the library is copied to where Xemu runs. */
static bool photograph(const Run *run, uint32_t frames, const char *png, GError **error) {
    g_autofree char *library = installed_path("lib/spriteloom/xemu-preload.so");
    g_autofree char *copy = g_build_filename(run->folder, "camera.so", NULL);
    g_autofree char *film = g_build_filename(run->folder, "film", NULL);
    g_autofree char *card = g_build_filename(run->folder, "card", NULL);
    if (!file_copy(library, copy, FILM_SIZE_LIMIT, error) ||
        (g_mkdir_with_parents(card, 0700) != 0 && !error_set_errno(error, card))) {
        return false;
    }
    g_autofree char *range = g_strdup_printf("%u %u", frames, frames);
    g_auto(GStrv) environment = emulator_private_environment(run);
    environment = g_environ_setenv(environment, "XDG_DATA_HOME", run->folder, true);
    environment = g_environ_setenv(environment, "LD_PRELOAD", "./camera.so", true);
    environment = g_environ_setenv(environment, CAMERA_FRAMES, range, true);
    environment = g_environ_setenv(environment, CAMERA_FILM, film, true);
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add_many(arguments, "xmega65", "-headless", "-sleepless", "-nosound",
                            "-useinitrom", "-virtsd", "-sdimg", "card", NULL);
    g_autoptr(Process) xemu = run_xemu(run, arguments, environment, error);
    if (xemu && process_wait(xemu) == CAMERA_NOT_STARTED) {
        return error_set(error, "%s: did not start. Is it a program for the mega65?", run->name);
    }
    return xemu && (process_wait(xemu) == 0 ? develop(film, png, error)
                                            : emulator_fail_with_log("xmega65", xemu, error));
}

static const char *program_for(G_GNUC_UNUSED const Target *target) {
    return "xmega65";
}

const Emulator xemu_emulator = {
    .program = program_for, .remedy = remedy, .show = show, .photograph = photograph};
