#include <art_objects.h>

void art_show(uint8_t n, uint8_t shape) {
    loom_art_shape = shape;
    if (loom_art_shape <= loom_art_last_shape && loom_art_select(n)) {
        loom_art_animation[loom_art_n] = NO_ANIMATION;
        loom_art_due[loom_art_n] = 0;
        loom_art_layout[loom_art_n] = 0;
        loom_art_step[loom_art_n] = loom_art_shape;
        loom_art_wear();
    }
}
