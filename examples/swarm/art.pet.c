#include "art.h"

#include <spriteloom.h>

/* With no colours to tell them apart, the objects take turns at four shapes. */
void art_dress(uint8_t n) {
    if (n == 0) {
        sprites_define_shape(0, 0x6, 0xf, 0xf, 0x6); /* a ball */
        sprites_define_shape(1, 0x6, 0x9, 0x9, 0x6); /* a ring */
        sprites_define_shape(2, 0x9, 0x6, 0x6, 0x9); /* a cross */
        sprites_define_shape(3, 0x6, 0xf, 0x6, 0x9); /* an invader */
    }
    sprites_set_shape(n, n & 3);
}
