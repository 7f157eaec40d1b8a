/* Eight objects in two shapes, small enough for 4K. It ends after 100 frames. */
#include <spriteloom.h>

uint8_t frame;

void main(void) {
    static uint8_t n, x;
    sprites_define_shape(1, 6, 9, 9, 6);
    sprites_begin(8);
    for (frame = 0; frame < 100; ++frame) {
        x = frame;
        for (n = 0; n < 8; ++n, x += 20) {
            sprites_set_shape(n, n & 1);
            sprites_place(n, x, (uint8_t)(x - frame));
        }
        sprites_update();
        frame_wait();
    }
    sprites_begin(0);
}
