#include <engine.h>

void sprites_hide(uint8_t n) {
    if (IS_SPRITE(n)) {
        loom_y[n] = HIDDEN;
    }
}
