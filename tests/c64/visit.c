/* Shows sprites for a moment, and returns to BASIC without sprites_end. */
#include <spriteloom.h>

void started(void) {}

void shown(void) {}

int main(void) {
    uint8_t n;
    started();
    sprites_begin(SPRITES_MAX);
    for (n = 0; n < SPRITES_MAX; ++n) {
        sprites_place(n, 100, 50 + 6 * n);
    }
    sprites_update();
    frame_wait();
    shown();
    return 0;
}
