#include <art_objects.h>

static uint8_t once, number;

static void play(uint8_t n) {
    if (number >= loom_art_animation_count || !loom_art_select(n)) {
        return;
    }
    loom_art_role[loom_art_n] = (loom_art_role[loom_art_n] & (uint8_t)~ROLE_ONCE) | once;
    if (loom_art_animation[loom_art_n] == number && loom_art_due[loom_art_n]) {
        return;
    }
    loom_art_animation[loom_art_n] = number;
    loom_art_step[loom_art_n] = 0;
    loom_art_layout[loom_art_n] = 0;
    loom_art_start_step(loom_art_animations[number]);
}

void art_play(uint8_t n, uint8_t animation) {
    number = animation;
    once = 0;
    play(n);
}

void art_play_once(uint8_t n, uint8_t animation) {
    number = animation;
    once = ROLE_ONCE;
    play(n);
}
