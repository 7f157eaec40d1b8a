/* In place of the 6502's common/collide.s. */
#include <boxes.h>

#define FOR_ALL(value)                                                                             \
    { [0 ... SPRITES_MAX - 1] = (value) }

uint8_t loom_box_left[SPRITES_MAX], loom_box_top[SPRITES_MAX], loom_box_depth;
uint8_t loom_box_right[] = FOR_ALL(SPRITES_BOX_REACH + SPRITES_WIDTH);
uint8_t loom_box_bottom[] = FOR_ALL(SPRITES_BOX_REACH + SPRITES_HEIGHT);

static bool starts_before_end(uint8_t a, uint8_t b) {
    return sprites_x(a) + loom_box_left[a] + SPRITES_BOX_REACH < sprites_x(b) + loom_box_right[b] &&
           sprites_y(a) + loom_box_top[a] + SPRITES_BOX_REACH < sprites_y(b) + loom_box_bottom[b];
}

bool sprites_collide(uint8_t a, uint8_t b) {
    return a != b && !sprites_hidden(a) && !sprites_hidden(b) && starts_before_end(a, b) &&
           starts_before_end(b, a);
}

uint8_t sprites_hit(uint8_t n, uint8_t first, uint8_t count, uint8_t step) {
    for (int other = first; count && other < SPRITES_MAX; --count, other += step) {
        if (sprites_collide(n, (uint8_t)other)) {
            return (uint8_t)other;
        }
    }
    return SPRITES_NONE;
}
