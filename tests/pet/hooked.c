/* Counts frames twice: in a hook that uses the C stack, and with frame_wait. */
#include <spriteloom.h>

uint8_t hooked, waited;

static uint8_t add(uint8_t first, uint8_t second) {
    return first + second;
}

static void hook(void) {
    hooked = add(hooked, 1);
}

void main(void) {
    frame_wait();
    frame_set_hook(hook);
    while (waited < 50) {
        frame_wait();
        waited = add(waited, 1);
    }
}
