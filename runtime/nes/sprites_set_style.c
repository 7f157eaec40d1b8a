#include <oam.h>

#define STYLES (SPRITES_BEHIND | SPRITES_FLIP_X | SPRITES_FLIP_Y)

void sprites_set_style(uint8_t n, uint8_t style) {
    if (IS_SPRITE(n)) {
        loom_attribute[n] = (loom_attribute[n] & ATTRIBUTE_COLOR) | (style & STYLES);
        LOOKS_CHANGED(n);
    }
}
