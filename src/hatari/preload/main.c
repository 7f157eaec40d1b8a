/* The library that runs the recorder inside Hatari. It gains control in its constructor, through
 * the tables that cpu.c and palette.c change, and through the functions that it interposes. */
#include "base/error.h"
#include "hatari/preload/bus.h"
#include "hatari/preload/cpu.h"
#include "hatari/preload/live.h"
#include "hatari/preload/palette.h"
#include "hatari/preload/sender.h"
#include "hatari/preload/video.h"
#include "hatari/recording.h"

#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#define INTERPOSED __attribute__((visibility("default")))

/* Noon on 1 January 2000. Hatari seeds its random numbers and sets its clocks from the time. */
enum { START_TIME = 946728000 };

static struct {
    bool active, live;
    pthread_t thread;
    HatariRequest request;
    uint64_t elapsed_us;
    int vertical_blanks;
    Atlas *atlas;
    Recording *recording; /* NULL until the CPU starts */
    Frame frame;
    bool matched;
    bool finished; /* because the program ended */
    GError *finish_error;
} capture;

G_NORETURN static void fail(const GError *error) {
    sender_quit(RECORD_ERROR, error->message);
}

G_NORETURN static void fail_self_test(const GError *flaw) {
    sender_quit(RECORD_ERROR,
                g_strdup_printf(
                    "this Hatari does not have the expected layout: %s. Give --adapter debugger.",
                    flaw->message));
}

static const uint8_t *read_ram(G_GNUC_UNUSED void *context, uint32_t address, uint32_t size) {
    return address <= STRamEnd && size <= STRamEnd - address ? STRam + address : NULL;
}

static uint32_t read_register(G_GNUC_UNUSED void *context, Register name) {
    return regs.general[name];
}

static Beam read_beam(G_GNUC_UNUSED void *context) {
    return video_beam();
}

static void start_recording(void) {
    GError *error = NULL;
    const Machine machine = {.read_ram = read_ram,
                             .read_register = read_register,
                             .beam = read_beam,
                             .ram = {STRam, STRamEnd}};
    const RecordingSetup setup = {
        &capture.request,       &machine,      STRamEnd,        (uint32_t)nVBLs + 1,
        g_getenv(CHANNEL_HOME), capture.atlas, &sender_reporter};
    capture.recording = recording_new(&setup, &error);
    if (!capture.recording) {
        fail(error);
    }
    size_t count = 0;
    const uint32_t *addresses = recording_hooks(capture.recording, &count);
    for (size_t i = 0; i < count; i++) {
        cpu_watch(addresses[i]);
    }
    const TraceListener *listeners = recording_listeners(capture.recording, &count);
    bus_listen(listeners, count);
}

static void begin_frame(void) {
    GError *flaw = NULL;
    if (!bus_attach(&flaw)) {
        sender_quit(RECORD_ERROR,
                    g_strdup_printf("this Hatari cannot be traced: %s.", flaw->message));
    }
    capture.vertical_blanks = nVBLs;
    video_begin_frame();
    palette_begin_frame();
}

static void on_cpu_started(const GError *flaw) {
    if (flaw) {
        fail_self_test(flaw);
    }
    if (!capture.recording) {
        start_recording();
    }
    begin_frame();
}

static void on_cpu_reached(uint32_t address) {
    GError *error = NULL;
    if (!recording_instruction(capture.recording, address, &error)) {
        fail(error);
    }
}

static void on_vertical_blank(void) {
    if (!capture.recording) {
        sender_quit(RECORD_ERROR, "Hatari ran a frame without its 68000. Capture needs an ST or "
                                  "STE: leave out any option that selects a later CPU or machine.");
    }
    GError *error = NULL;
    Frame *frame = &capture.frame;
    uint32_t buffer = 0;
    if (!video_read_frame(frame, &buffer, &error)) {
        fail_self_test(error);
    }
    palette_read_frame(frame);
    if (!recording_end_frame(capture.recording, buffer, frame, &error)) {
        fail(error);
    }
    if (!capture.matched && recording_matched(capture.recording)) {
        capture.matched = true;
        sender_say(RECORD_MATCHED, "");
    }
    if (capture.live) {
        live_report();
    }
    sender_send(capture.atlas, frame);
    capture.elapsed_us += frame->duration_us;

    if (recording_is_complete(capture.recording) ||
        (capture.live ? !live_wait(capture.recording) : sender_is_asked_to_finish())) {
        if (!recording_finish(capture.recording, &error)) {
            fail(error);
        }
        sender_send(capture.atlas, NULL);
        sender_quit(RECORD_FINISHED, "");
    }
    begin_frame();
}

/* Only a program that has ended well leaves a whole recording. The tool explains any other end from
 * the exit status and the log. */
static void on_hatari_exit(int status, G_GNUC_UNUSED void *context) {
    sender_flush();
    if (status != 0 || !capture.finished) {
        return;
    }
    if (capture.finish_error) {
        fail(capture.finish_error);
    }
    sender_send(capture.atlas, NULL);
    sender_say(RECORD_EXITED, "");
}

/* When Hatari quits, this is its last call before it frees the machine's memory. */
INTERPOSED void SDL_DestroyWindow(void *window) {
    if (capture.active && bQuitProgram && capture.frame.number && !capture.request.frames) {
        recording_finish(capture.recording, &capture.finish_error);
        capture.finished = true;
    }
    void (*destroy)(void *) = dlsym(RTLD_NEXT, "SDL_DestroyWindow");
    destroy(window);
}

/* Hatari reads the clock to pace itself, as the last step of each vertical blank. */
INTERPOSED int gettimeofday(struct timeval *restrict tv, G_GNUC_UNUSED void *restrict tz) {
    if (capture.active && pthread_equal(pthread_self(), capture.thread) &&
        nVBLs != capture.vertical_blanks && !bQuitProgram) {
        capture.vertical_blanks = nVBLs;
        on_vertical_blank();
    }
    struct timespec now;
    const int result = clock_gettime(CLOCK_REALTIME, &now);
    *tv = (struct timeval){now.tv_sec, now.tv_nsec / 1000};
    return result;
}

INTERPOSED time_t time(time_t *timer) {
    const time_t now = START_TIME + (time_t)(capture.elapsed_us / G_USEC_PER_SEC);
    if (timer) {
        *timer = now;
    }
    return now;
}

/* Only Hatari's dialogs wait for an event, and with no window none would come. */
INTERPOSED int SDL_WaitEvent(G_GNUC_UNUSED void *event) {
    if (!capture.active) {
        fflush(NULL);
        _exit(DIALOG_STATUS);
    }
    sender_quit(RECORD_DIALOG, "");
}

/* Hatari looks for input about once a frame, just after it has read its control FIFO. So a script
 * takes effect on the same cycle here as through the debugger. */
INTERPOSED int SDL_PollEvent(G_GNUC_UNUSED void *event) {
    Input input;
    if (capture.recording && recording_take_input(capture.recording, &input)) {
        if (*input.commands) {
            Control_ProcessBuffer(input.commands);
        }
        KeyboardProcessor.mouse_dx += input.mouse_dx;
        KeyboardProcessor.mouse_dy += input.mouse_dy;
        Keyboard.left_button = (Keyboard.left_button & ~HELD_ON_MOUSE) | input.mouse_left;
    }
    return 0;
}

static uint32_t number_variable(const char *name) {
    const char *text = g_getenv(name);
    return text ? (uint32_t)g_ascii_strtoull(text, NULL, 10) : 0;
}

static bool install(GError **error) {
    return symbols_check(error) && palette_install(error) &&
           cpu_install((CpuEvents){on_cpu_started, on_cpu_reached}, error);
}

__attribute__((constructor)) static void start(void) {
    if (!symbols_present() || (!g_getenv(CHANNEL_FD) && !g_getenv(CHANNEL_PROBE))) {
        return;
    }
    g_autoptr(GError) flaw = NULL;
    const bool fits = install(&flaw);
    if (g_getenv(CHANNEL_PROBE)) {
        printf(PROBE_PREFIX "%s\n", fits ? PROBE_FITS : flaw->message);
        return;
    }
    sender_open((int)number_variable(CHANNEL_FD));
    if (!fits) {
        fail_self_test(flaw);
    }
    /* Ctrl-C reaches the whole process group. The tool decides what it means. */
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_IGN);
    on_exit(on_hatari_exit, NULL);
    capture.thread = pthread_self();
    const char *dumps = g_getenv(CHANNEL_DUMPS);
    capture.request = (HatariRequest){
        .profile = g_getenv(CHANNEL_PROFILE),
        .script = g_getenv(CHANNEL_SCRIPT),
        .findings = g_getenv(CHANNEL_FINDINGS),
        .dumps = dumps ? (const char *const *)g_strsplit(dumps, "\n", 0) : NULL,
        .frames = number_variable(CHANNEL_FRAMES),
    };
    capture.atlas = atlas_new();
    frame_init(&capture.frame);
    capture.live = g_getenv(CHANNEL_LIVE) != NULL;
    if (capture.live) {
        signal(SIGHUP, SIG_IGN);
    }
    capture.active = true;
}
