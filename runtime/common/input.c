#include <spriteloom/input.h>

/* The machine's buttons.c or buttons.s has this. */
uint8_t loom_buttons(void);

static uint8_t held, held_before;

uint8_t input_read(void) {
    held_before = held;
    return held = loom_buttons();
}

uint8_t input_pressed(void) {
    return (uint8_t)(held & ~held_before);
}
