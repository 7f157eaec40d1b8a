#include <art_objects.h>

#define number loom_art_next

static uint8_t once;

static void play(uint8_t n) {
    if (number >= loom_art_step_count || !loom_art_select(n)) {
        return;
    }
    once |= loom_art_role[loom_art_n] & (ROLE_FLIPS | ROLE_DRESSED);
    loom_art_role[loom_art_n] = once;
    if (loom_art_animation[loom_art_n] == number && loom_art_due[loom_art_n]) {
        return;
    }
    loom_art_animation[loom_art_n] = number;
    loom_art_layout[loom_art_n] = 0;
    loom_art_start_step();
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
