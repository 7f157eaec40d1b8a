#include "art.h"

#include <spriteloom.h>

/* clang-format off */
#pragma rodata-name(push, "INKED")
static const uint8_t ball[] = {SPRITES_INKED(0x3c, /* ..####.. */
                                             0x7e, /* .######. */
                                             0xcf, /* ##..#### */
                                             0xdf, /* ##.##### */
                                             0xff, /* ######## */
                                             0xff, /* ######## */
                                             0x7e, /* .######. */
                                             0x3c /* ..####.. */)};
#pragma rodata-name(pop)
/* clang-format on */

void art_dress(uint8_t n) {
    sprites_set_shape(n, PPU_TILE(ball));
}
