#include "objects.h"

#include <string.h>

void sprites_begin(uint8_t count) {
    memset(loom_y, HIDDEN, SPRITES_MAX);
    sprites_update(); /* takes off what an earlier set left on the screen */
    memset(loom_shape, 0, SPRITES_MAX);
    loom_count = count < SPRITES_MAX ? count : SPRITES_MAX;
}
