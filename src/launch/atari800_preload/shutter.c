#include "shutter.h"

#include <dlfcn.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/auxv.h>
#include <time.h>
#include <unistd.h>

#define EXPORT __attribute__((visibility("default")))

enum { START_LIMIT_FRAMES = 1500 };

/* As SDL 1.2 has them. */
enum { EVENT_KEY_DOWN = 2, EVENT_QUIT = 12, KEY_F10 = 291 };
typedef struct {
    uint8_t type, device, pressed;
    struct {
        uint8_t scancode;
        uint32_t key, modifiers;
        uint16_t unicode;
    } symbol;
} KeyEvent;

static unsigned long first, last, frame;
static bool started;

__attribute__((constructor)) static void open_shutter(void) {
    char *frames = getenv(SHUTTER_FRAMES);
    if (!frames || !freopen(SHUTTER_COMMANDS, "r", stdin)) {
        _Exit(SHUTTER_MISUSED);
    }
    first = strtoul(frames, &frames, 10);
    last = strtoul(frames, NULL, 10);
}

/* atari800 empties the queue once between two frames. */
EXPORT int SDL_PollEvent(KeyEvent *event) {
    static bool answered;
    if (answered) {
        answered = false;
        return 0;
    }
    if (!started && access(SHUTTER_STARTED, F_OK) == 0) {
        started = true;
        frame = 0;
    }
    frame++;
    if (!started && frame > START_LIMIT_FRAMES) {
        _Exit(SHUTTER_NOT_STARTED);
    }
    if (!started || frame < first) {
        return 0;
    }
    *event = (KeyEvent){
        .type = frame > last ? EVENT_QUIT : EVENT_KEY_DOWN, .pressed = true, .symbol.key = KEY_F10};
    answered = true;
    return 1;
}

/* Under -turbo, atari800 itself sleeps only in the menu that a jammed processor brings up. */
EXPORT int nanosleep(const struct timespec *requested_time, struct timespec *remaining) {
    Dl_info caller, program;
    if (dladdr(__builtin_return_address(0), &caller) &&
        dladdr((void *)getauxval(AT_ENTRY), &program) && caller.dli_fbase == program.dli_fbase) {
        _Exit(SHUTTER_JAMMED);
    }
    return clock_nanosleep(CLOCK_MONOTONIC, 0, requested_time, remaining) ? -1 : 0;
}

/* The clock seeds POKEY's random numbers, which must be the same in every run. */
EXPORT time_t time(time_t *timer) {
    if (timer) {
        *timer = 0;
    }
    return 0;
}
