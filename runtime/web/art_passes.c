#include <art_objects.h>

bool loom_art_find_due(void) {
    while (loom_art_n) {
        if (loom_art_due[--loom_art_n] == loom_art_clock) {
            return true;
        }
    }
    return false;
}

void loom_art_follow(void) {
    uint8_t first = 0;
    for (uint8_t n = 0; n < loom_art_count; ++n) {
        if (loom_art_role[n] != ROLE_FOLLOWS) {
            first = n;
        } else if (sprites_hidden(first)) {
            sprites_hide(n);
        } else {
            sprites_place(n, sprites_x(first) + loom_art_offset_x[n],
                          sprites_y(first) + loom_art_offset_y[n]);
        }
    }
}
