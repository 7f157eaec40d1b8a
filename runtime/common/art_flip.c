#include <art_objects.h>

void art_flip(uint8_t n, uint8_t flips) {
    static uint8_t sprite, role, change;
    sprite = n;
    if ((sprite < loom_art_count && loom_art_role[sprite] == ROLE_FOLLOWS) ||
        !loom_art_select(sprite)) {
        return;
    }
    role = loom_art_role[loom_art_n];
    change = flips;
    change ^= role;
    change &= ROLE_FLIPS;
    if (!change) {
        return;
    }
    role ^= change;
    loom_art_role[loom_art_n] = role;
    if (role & ROLE_DRESSED) {
        loom_art_shape = loom_art_step[loom_art_n];
        if (loom_art_animation[loom_art_n] != NO_ANIMATION) {
            loom_art_shape = loom_art_step_shape[loom_art_shape];
        }
        loom_art_wear();
    }
}
