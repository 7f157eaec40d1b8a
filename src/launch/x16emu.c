#include "launch/x16emu.h"

#include "base/error.h"
#include "base/files.h"
#include "base/process.h"
#include "launch/emulator.h"
#include "launch/prg.h"
#include "launch/x16emu_remote/protocol.h"
#include "picture/png.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

enum { BASIC_START = 0x0801, START_LIMIT_FRAMES = 600, PATIENCE_SECONDS = 30 };

static const char remedy[] = "Get it from https://github.com/X16Community/x16-emulator/releases, "
                             "and keep its rom.bin beside it.";

/* Adds what every run needs. A comma in -prg's path would start an address, so it is relative. */
static Process *start(const Run *run, GStrvBuilder *arguments, ProcessSpec spec, GError **error) {
    Prg prg;
    if (run->standard == VIDEO_PAL) {
        error_set_usage(error, "--pal: the X16 always runs at 60 frames a second.");
        return NULL;
    }
    if (!prg_inspect(run->name, run->program, BASIC_START, &prg, error)) {
        return NULL;
    }
    g_autofree char *name = g_path_get_basename(run->path);
    g_autofree char *program =
        prg.kind == PRG_MACHINE_CODE ? g_strdup_printf("%s,%04X", name, prg.load) : g_strdup(name);
    /* The program finds its own files where the user is. */
    g_autofree char *files = g_get_current_dir();
    g_strv_builder_add_many(arguments, "-fsroot", files, "-startin", files, "-prg", program, "-run",
                            NULL);
    g_auto(GStrv) argv = g_strv_builder_end(arguments);
    spec.argv = (const char *const *)argv;
    spec.folder = run->folder;
    spec.remedy = remedy;
    Process *emulator = process_start(&spec, error);
    if (emulator) {
        process_take_interrupts(emulator);
    }
    return emulator;
}

static bool show(const Run *run, GError **error) {
    if (!emulator_check_display(error)) {
        return false;
    }
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add(arguments, "x16emu");
    g_autoptr(Process) emulator = start(run, arguments, (ProcessSpec){0}, error);
    return emulator &&
           (process_wait(emulator) == 0 || emulator_fail_with_log("x16emu", emulator, error));
}

static bool command(int channel, uint8_t byte) {
    return send(channel, &byte, 1, MSG_NOSIGNAL) == 1;
}

static bool save_picture(int channel, const Process *emulator, const char *png, GError **error) {
    g_auto(ColorPicture) picture = {0};
    color_picture_resize(&picture, REMOTE_WIDTH, REMOTE_HEIGHT);
    const size_t count = REMOTE_WIDTH * REMOTE_HEIGHT, size = count * sizeof(Color);
    if (!command(channel, REMOTE_PICTURE) ||
        recv(channel, picture.pixels, size, MSG_WAITALL) != (ssize_t)size) {
        return emulator_fail_with_log("x16emu", emulator, error);
    }
    for (Color *pixel = picture.pixels; pixel < picture.pixels + count; pixel++) {
        *pixel = (Color){pixel->blue, pixel->green, pixel->red, UINT8_MAX};
    }
    return png_save_color(png, &picture, error);
}

/* Stops at the end of the wanted picture. */
static bool run_frames(const Run *run, int channel, const Process *emulator, uint32_t frames,
                       GError **error) {
    for (uint32_t booting = 0, done = 0; booting < START_LIMIT_FRAMES;) {
        uint8_t status = 0;
        const ssize_t got = recv(channel, &status, 1, 0);
        if (got < 0 && errno == EAGAIN) {
            return error_set(error, "x16emu shows no picture. A screenshot needs one that is "
                                    "linked with the shared SDL2 library, outside any sandbox.");
        }
        if (got != 1) {
            return emulator_fail_with_log("x16emu", emulator, error);
        }
        ++*(status == REMOTE_LOADED ? &done : &booting);
        if (status == REMOTE_LOADED && done >= frames) {
            return true;
        }
        report_progress(run->reporter, "frames", done, frames);
        command(channel, REMOTE_NEXT);
    }
    return error_set(error, "%s: did not load. Is it a program for the x16?", run->name);
}

/* LD_PRELOAD splits at spaces and colons, so it gets a link in the folder that x16emu runs in. */
static Process *start_unseen(const Run *run, int channel, GError **error) {
    g_autofree char *library = installed_path("lib/spriteloom/x16emu-remote.so");
    g_autofree char *link = g_build_filename(run->folder, "remote.so", NULL);
    if (!file_check_readable(library, error) ||
        (symlink(library, link) != 0 && !error_set_errno(error, link))) {
        return NULL;
    }
    g_autofree char *number = g_strdup_printf("%d", channel);
    g_auto(GStrv) environment = emulator_private_environment(run);
    environment = g_environ_setenv(environment, "LD_PRELOAD", "./remote.so", true);
    environment = g_environ_setenv(environment, REMOTE_VARIABLE, number, true);
    environment = g_environ_setenv(environment, "SDL_VIDEODRIVER", "dummy", true);
    environment = g_environ_setenv(environment, "SDL_AUDIODRIVER", "dummy", true);
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add_many(arguments, "x16emu", "-sound", "none", "-zeroram", NULL);
    const ProcessSpec spec = {.environment = (const char *const *)environment, .pass_fd = channel};
    return start(run, arguments, spec, error);
}

static bool photograph(const Run *run, uint32_t frames, const char *png, GError **error) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return error_set_errno(error, "x16emu");
    }
    const struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
    setsockopt(ends[0], SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    g_autoptr(Process) emulator = start_unseen(run, ends[1], error);
    close(ends[1]);
    const bool taken = emulator && run_frames(run, ends[0], emulator, frames, error) &&
                       save_picture(ends[0], emulator, png, error);
    close(ends[0]);
    return taken;
}

static const char *program_for(G_GNUC_UNUSED const Target *target) {
    return "x16emu";
}

const Emulator x16emu_emulator = {
    .program = program_for, .remedy = remedy, .show = show, .photograph = photograph};
