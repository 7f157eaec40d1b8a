/* Crowds of every density, with hidden sprites among them to make VERA search. */
#include <spriteloom.h>
#include <stdlib.h>

uint8_t dropped;
volatile uint8_t on_show; /* the number of the crowd that VERA has, or 0 while that changes */

static void gather(uint8_t crowd) {
    static const uint8_t tops[] = {1, 100, 240};
    uint8_t n, gap = (uint8_t)(rand() % 100), gap_size = (uint8_t)(rand() % 96);
    for (n = 0; n < SPRITES_MAX; ++n) {
        if (n >= gap && n - gap < gap_size) {
            sprites_hide(n);
        } else {
            sprites_place(n, 2 * n, tops[crowd % 3] + (uint16_t)rand() % (1 + crowd * 2));
        }
    }
}

void main(void) {
    uint8_t crowd;
    sprites_begin(SPRITES_MAX);
    for (crowd = 1; crowd <= 30; ++crowd) {
        gather(crowd);
        on_show = 0;
        sprites_update();
        dropped = sprites_dropped();
        frame_wait();
        on_show = crowd;
        frame_wait();
    }
    frame_wait();
    on_show = 0xff;
    for (;;) {
    }
}
