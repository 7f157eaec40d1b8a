#include <page.h>
#include <spriteloom/frame.h>
#include <spriteloom/text.h>
#include <stdbool.h>
#include <stdio.h>

/* Some hundreds of times what a 6502 runs in a frame, and a few milliseconds of a host. */
#define BLOCKS_PER_FRAME 1000000

uint32_t loom_frames;

static void (*frame_hook)(void);
static bool in_hook;
static uint32_t blocks_left = BLOCKS_PER_FRAME;

/* Returns in the next frame. Meanwhile the stack is unwound, and the browser has the thread. */
FROM_PAGE("pause") void loom_pause(void);
FROM_PAGE("hookStuck") void loom_hook_stuck(void);

void frame_wait(void) {
    if (!in_hook) {
        loom_pause();
    }
}

void frame_set_hook(void (*hook)(void)) {
    frame_hook = hook;
}

/* The compiler calls this in every basic block of the program, and in none of the library. So time
 * passes for a program that never waits, as on a real machine, but never halfway through a call. */
void __sanitizer_cov_trace_pc(void) {
    if (--blocks_left) {
        return;
    }
    if (in_hook) {
        loom_hook_stuck();
    }
    loom_pause();
}

FOR_PAGE("powerOn") void loom_power_on(void) {
    text_clear(SPRITELOOM_WHITE, SPRITELOOM_BLACK);
}

/* What a real machine does in an interrupt, after each picture. */
FOR_PAGE("interrupt") void loom_interrupt(void) {
    ++loom_frames;
    if (frame_hook) {
        blocks_left = BLOCKS_PER_FRAME * FRAMES_PER_SECOND;
        in_hook = true;
        frame_hook();
        in_hook = false;
    }
    blocks_left = BLOCKS_PER_FRAME;
}

FOR_PAGE("flush") void loom_flush(void) {
    fflush(stdout);
}
