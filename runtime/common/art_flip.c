#include <art_objects.h>

void art_flip(uint8_t n, uint8_t flips) {
    static uint8_t change, animation, step;
    if ((n < loom_art_count && loom_art_role[n] == ROLE_FOLLOWS) || !loom_art_select(n)) {
        return;
    }
    change = (loom_art_role[loom_art_n] ^ flips) & ROLE_FLIPS;
    loom_art_role[loom_art_n] ^= change;
    if (change && loom_art_role[loom_art_n] & ROLE_DRESSED) {
        animation = loom_art_animation[loom_art_n];
        step = loom_art_step[loom_art_n];
        loom_art_wear(animation == NO_ANIMATION
                          ? step
                          : loom_art_animations[animation][ANIMATION_STEPS + step * STEP_SIZE]);
    }
}
