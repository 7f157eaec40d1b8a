#include <art_objects.h>
#include <string.h>

uint8_t loom_art_role[SPRITES_MAX], loom_art_layout[SPRITES_MAX], loom_art_due[SPRITES_MAX];
uint8_t loom_art_animation[SPRITES_MAX], loom_art_step[SPRITES_MAX];
uint8_t loom_art_clock, loom_art_count, loom_art_n, loom_art_shape, loom_art_next;
bool loom_art_at_50;

void art_begin(uint8_t count) {
    loom_art_at_50 = frame_rate() == 50;
    loom_art_count = count < SPRITES_MAX ? count : SPRITES_MAX;
    loom_art_clock = 1;
    memset(loom_art_role, 0, SPRITES_MAX);
    memset(loom_art_due, 0, SPRITES_MAX);
    sprites_begin(count);
    loom_art_load();
}
