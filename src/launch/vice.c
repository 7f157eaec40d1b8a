#include "launch/vice.h"

#include "base/error.h"
#include "launch/prg.h"
#include "launch/vice_monitor.h"

enum { START_LIMIT_FRAMES = 1500 };

static const char remedy[] = "It is part of VICE: `apt install vice` (Debian keeps it in contrib), "
                             "or see https://vice-emu.sourceforge.io.";

static const ViceSettings *settings(const Run *run) {
    return run->target->emulator_settings;
}

/* Adds what every run needs, and starts VICE. */
static Process *start(const Run *run, const Prg *prg, GStrvBuilder *arguments, ProcessSpec spec,
                      GError **error) {
    if (prg->kind == PRG_BASIC && vice_uses_stubs(run)) {
        g_autofree char *folder = vice_rom_folder(run);
        error_set(error, "%s: is in BASIC, which needs the original ROMs. Put them in %s.",
                  run->name, folder);
        return NULL;
    }
    g_strv_builder_addv(arguments, (const char **)settings(run)->options);
    /* Choosing a standard chooses a model and its ROMs, so ours come after it. */
    if (run->standard != VIDEO_DEFAULT) {
        g_strv_builder_add(arguments, run->standard == VIDEO_PAL ? "-pal" : "-ntsc");
    }
    if (!vice_add_roms(run, arguments, error)) {
        return NULL;
    }
    if (prg->kind == PRG_MACHINE_CODE) {
        g_autofree char *keys = g_strdup_printf("sys%u\\n", prg->entry);
        g_strv_builder_add_many(arguments, "-keybuf", keys, NULL);
    }
    /* The program goes straight into memory, so that no drive or drive ROM is needed. */
    g_strv_builder_add_many(arguments, "+saveres", "+autostart-delay-random", "-autostartprgmode",
                            "1", "-autostart", run->path, NULL);
    g_auto(GStrv) argv = g_strv_builder_end(arguments);
    spec.argv = (const char *const *)argv;
    spec.remedy = remedy;
    Process *vice = process_start(&spec, error);
    if (vice) {
        process_take_interrupts(vice);
    }
    return vice;
}

static bool show(const Run *run, GError **error) {
    Prg prg;
    if (!prg_inspect(run->name, run->program, settings(run)->basic_start, &prg, error)) {
        return false;
    }
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add(arguments, settings(run)->program);
    if (!vice_add_joystick(run, arguments, error)) {
        return false;
    }
    g_autoptr(Process) vice = start(run, &prg, arguments, (ProcessSpec){0}, error);
    if (!vice || process_wait(vice) == 0) {
        return vice != NULL;
    }
    return emulator_check_display(error) &&
           emulator_fail_with_log(settings(run)->program, vice, error);
}

/* Stops before the program's first instruction; for BASIC, in the frame in which it is loaded. */
static bool run_to_start(ViceMonitor *monitor, const Prg *prg, bool *started) {
    const bool basic = prg->kind == PRG_BASIC;
    if (!basic && !vice_monitor_break_at(monitor, prg->entry)) {
        return false;
    }
    for (unsigned frame = 0; frame < START_LIMIT_FRAMES && !*started; frame++) {
        uint16_t next = 0, link = 0;
        if (!vice_monitor_advance(monitor, &next) ||
            (basic && !vice_monitor_read_word(monitor, prg->load, &link))) {
            return false;
        }
        *started = basic ? link == prg->first_link : next == prg->entry;
    }
    return basic || vice_monitor_remove_break(monitor);
}

static bool run_frames(const Run *run, const Prg *prg, ViceMonitor *monitor, Process *vice,
                       uint32_t frames, GError **error) {
    bool started = false;
    bool alive = vice_monitor_connect(monitor, vice) && run_to_start(monitor, prg, &started);
    if (alive && !started) {
        return error_set(error, "%s: did not start. Is it a program for the %s?", run->name,
                         run->target->name);
    }
    uint32_t done = 0;
    for (; alive && done < frames; done++) {
        report_progress(run->reporter, "frames", done, frames);
        alive = vice_monitor_advance(monitor, NULL);
    }
    if (monitor->jammed && vice_uses_stubs(run)) {
        g_autofree char *folder = vice_rom_folder(run);
        return error_set(error,
                         "%s: the processor jammed in frame %u. If the program calls into ROM, "
                         "it may need the originals: put them in %s.",
                         run->name, done, folder);
    }
    if (monitor->jammed) {
        return error_set(error, "%s: crashed in frame %u: the processor jammed.", run->name, done);
    }
    return (alive && vice_monitor_quit(monitor) && process_wait(vice) == 0) ||
           emulator_fail_with_log(settings(run)->program, vice, error);
}

static bool photograph(const Run *run, uint32_t frames, const char *png, GError **error) {
    Prg prg;
    g_auto(ViceMonitor) monitor;
    if (!vice_monitor_open(&monitor, error) ||
        !prg_inspect(run->name, run->program, settings(run)->basic_start, &prg, error)) {
        return false;
    }
    g_autofree char *address = g_strdup_printf("ip4://127.0.0.1:%u", monitor.port);
    g_autofree char *gate = g_strdup_printf("/dev/fd/%d", monitor.gate[0]);
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    const char *screenshot = settings(run)->screenshot_option;
    const char *jam_tells_monitor = "0";
    g_strv_builder_add_many(arguments, settings(run)->program, "-console", "+sound", "-warp",
                            "-drive8type", "0", "-seed", "1", "-jamaction", jam_tells_monitor,
                            "-binarymonitor", "-binarymonitoraddress", address, "-moncommands",
                            gate, screenshot ? screenshot : "-exitscreenshot", png, NULL);
    g_auto(GStrv) environment = emulator_private_environment(run);
    const ProcessSpec spec = {.environment = (const char *const *)environment,
                              .pass_fd = monitor.gate[0]};
    g_autoptr(Process) vice = start(run, &prg, arguments, spec, error);
    return vice && run_frames(run, &prg, &monitor, vice, frames, error);
}

static bool loads_at(const Target *model, const uint8_t *program) {
    const ViceSettings *own = model->emulator_settings;
    return own->basic_start == (program[0] | program[1] << 8);
}

/* A program that loads where only other models start BASIC is for the largest of them. */
static const Target *model_for(const Target *target, GBytes *program) {
    const uint8_t *bytes = g_bytes_get_data(program, NULL);
    if (g_bytes_get_size(program) < 2 || loads_at(target, bytes)) {
        return target;
    }
    for (const Target *const *model = target->models; model && *model; model++) {
        target = loads_at(*model, bytes) ? *model : target;
    }
    return target;
}

static const char *program_for(const Target *target) {
    return ((const ViceSettings *)target->emulator_settings)->program;
}

const Emulator vice_emulator = {.program = program_for,
                                .remedy = remedy,
                                .model_for = model_for,
                                .show = show,
                                .photograph = photograph};
