/* For layers whose sprites show on the playfield and nowhere else. */
#include <spriteloom.h>

uint16_t sprites_left(void) {
    return SPRITES_ORIGIN_X;
}

uint16_t sprites_right(void) {
    return SPRITES_ORIGIN_X + TEXT_COLUMNS * 8 - SPRITES_WIDTH;
}

uint16_t sprites_top(void) {
    return SPRITES_ORIGIN_Y;
}

uint16_t sprites_bottom(void) {
    return SPRITES_ORIGIN_Y + TEXT_ROWS * 8 - SPRITES_HEIGHT;
}
