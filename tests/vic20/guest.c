/* Prints with no text_clear, runs a hook for 100 frames, moves the screen, and returns to BASIC. */
#include <spriteloom.h>

#define VIC_COLUMNS (*(uint8_t *)0x9002)
#define HALF_A_KILOBYTE_ON 0x80

uint8_t hooked, waited, stage;

static uint8_t add(uint8_t first, uint8_t second) {
    return first + second;
}

static void hook(void) {
    hooked = add(hooked, 1);
}

static void wait(uint8_t frames) {
    for (; frames; --frames) {
        sprites_update();
        frame_wait();
        waited = add(waited, 1);
    }
}

void main(void) {
    text_print(0, 20, "#");
    sprites_set_background('.');
    sprites_begin(2);
    sprites_place(0, 80, 120);
    sprites_place(1, 80, 120);
    frame_set_hook(hook);
    frame_wait();
    hooked = 0;
    stage = 1;
    wait(100);
    frame_set_hook(0);
    stage = 2;

    VIC_COLUMNS ^= HALF_A_KILOBYTE_ON;
    sprites_place(1, 88, 120);
    wait(1);
    stage = 3;
    wait(2);
    sprites_end();
    stage = 4;
    wait(2);
    frame_set_hook(hook);
}
