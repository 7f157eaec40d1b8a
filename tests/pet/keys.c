/* Holds a key down for a while, by driving one of the keyboard's lines low, and notes the clock. */
#include <spriteloom.h>

#define KEY_LINES (*(uint8_t *)0xe812)
#define KEY_CONTROL (*(uint8_t *)0xe813) /* with bit 2 clear, KEY_LINES is their direction */
#define CLOCK_LOW (*(uint8_t *)0x8f)
#define KEYS_TYPED (*(uint8_t *)0x9e)

uint8_t ticks, typed;

#pragma optimize(off) /* which would drop the first store to KEY_CONTROL */

static void hold_for_ten_frames(uint8_t lines) {
    uint8_t frame;
    KEY_CONTROL = 0x39;
    KEY_LINES = lines;
    KEY_CONTROL = 0x3d;
    KEY_LINES = 0;
    for (frame = 0; frame < 10; ++frame) {
        frame_wait();
    }
}

void main(void) {
    frame_wait();
    ticks = CLOCK_LOW;
    hold_for_ten_frames(0);
    hold_for_ten_frames(0x40);
    hold_for_ten_frames(0);
    hold_for_ten_frames(0x40);
    hold_for_ten_frames(0);
    ticks = CLOCK_LOW - ticks;
    typed = KEYS_TYPED;
    KEYS_TYPED = 0;
}
