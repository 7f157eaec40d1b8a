#include "hatari/debugger_video.h"

#include "base/error.h"

#include <sys/mman.h>
#include <unistd.h>

enum { CPU_HZ = 8021247, SCREENSHOT_LIMIT = 1 << 20 };

typedef struct {
    uint32_t refresh_rate, cycles, first_line;
} Timing;

enum { MONOCHROME_RATE = 71 };
static const Timing timings[] = {
    {50, 313 * 512, 63}, {60, 263 * 508, 34}, {MONOCHROME_RATE, 501 * 224, 34}};

struct Video {
    Console *console;
    Memory *memory;
    int screenshot_file;
    /* As the picture in progress began. */
    uint32_t buffer;
    const Timing *timing;
    uint8_t registers[SHIFTER_REGISTERS_SIZE];
    /* What the beam has shown of it. */
    uint32_t screen_saved;
    uint8_t screen[SCREEN_SIZE];
    uint8_t screenshot[SCREENSHOT_LIMIT];
};

Video *video_new(const Launcher *launcher, GError **error) {
    const int file = memfd_create("screenshot", MFD_CLOEXEC);
    if (file < 0) {
        error_set_errno(error, "the file for Hatari's screenshots");
        return NULL;
    }
    Video *video = g_new0(Video, 1);
    video->screenshot_file = file;
    g_autofree char *path = g_strdup_printf("/proc/%d/fd/%d", getpid(), file);
    if (!launcher_link(launcher, SCREENSHOT_NAME, path, error)) {
        g_clear_pointer(&video, video_free);
    }
    return video;
}

void video_free(Video *video) {
    close(video->screenshot_file);
    g_free(video);
}

/* The console's text must be the answer to `info video`. */
static bool begin_picture(Video *video) {
    Console *console = video->console;
    uint32_t rate = 0;
    if (!answer_number(console_text(console), "Video base", 16, &video->buffer) ||
        !answer_number(console_text(console), "Refresh rate", 10, &rate) ||
        !console_fetch(console, COLOR_REGISTERS, SHIFTER_REGISTERS_SIZE)) {
        return false;
    }
    memcpy(video->registers, console_data(console)->data, SHIFTER_REGISTERS_SIZE);
    for (size_t i = 0; i < G_N_ELEMENTS(timings); i++) {
        if (timings[i].refresh_rate == rate) {
            video->timing = &timings[i];
            return true;
        }
    }
    return false;
}

bool video_begin(Video *video, Console *console, Memory *memory) {
    video->console = console;
    video->memory = memory;
    return console_ask(console, "info video") && begin_picture(video);
}

Beam video_beam_at(const Video *video, uint32_t line) {
    return (Beam){video->buffer, line - MIN(line, video->timing->first_line)};
}

/* Outside RAM the old bytes stay, and the screenshot corrects them. */
static void save_screen(Video *video, uint32_t buffer, uint32_t end) {
    const uint32_t start = video->screen_saved;
    const uint8_t *bytes =
        start < end ? memory_peek(video->memory, buffer + start, end - start) : NULL;
    if (bytes) {
        memcpy(video->screen + start, bytes, end - start);
    }
    video->screen_saved = MAX(start, end);
}

static uint32_t bytes_shown(const Video *video, uint32_t line) {
    const uint32_t rows = video->timing->refresh_rate == MONOCHROME_RATE ? MONO_ROWS : COLOR_ROWS;
    return MIN(video_beam_at(video, line).rows_shown, rows) * (SCREEN_SIZE / rows);
}

void video_follow_beam(Video *video, uint32_t line) {
    save_screen(video, video->buffer, bytes_shown(video, line));
}

void video_before_drawing(Video *video, uint32_t buffer, uint32_t line) {
    if (buffer < video->buffer + SCREEN_SIZE && video->buffer < buffer + SCREEN_SIZE) {
        video_follow_beam(video, line);
    }
}

bool video_end_frame(Video *video, Frame *frame, bool *inferred) {

    const uint32_t buffer = video->buffer;
    const Timing *timing = video->timing;
    uint8_t earlier_registers[SHIFTER_REGISTERS_SIZE];
    memcpy(earlier_registers, video->registers, sizeof earlier_registers);
    const ssize_t size = pread(video->screenshot_file, video->screenshot, SCREENSHOT_LIMIT, 0);
    if (size < 0 || !strstr(console_text(video->console), "succeeded") || !begin_picture(video)) {
        return false;
    }
    save_screen(video, buffer, SCREEN_SIZE);
    video->screen_saved = 0;
    const Sight sight = {video->screen,     video->registers,
                         earlier_registers, video->screenshot,
                         (size_t)size,      video->timing->refresh_rate == MONOCHROME_RATE};
    frame->duration_us =
        (uint32_t)(((uint64_t)timing->cycles * G_USEC_PER_SEC + CPU_HZ / 2) / CPU_HZ);
    return picture_from_sight(&sight, frame, inferred);
}
