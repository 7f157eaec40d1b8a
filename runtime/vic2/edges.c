#include <spriteloom/sprites.h>

#define PLAYFIELD_WIDTH 320
#define PLAYFIELD_HEIGHT 200

/* How far the picture reaches into the opened borders. */
#define PAL_TOP 15
#define PAL_BOTTOM 254
#define NTSC_TOP 27
#define NTSC_BOTTOM 253

extern bool loom_extended;
extern uint8_t loom_first_y_open;

#define IS_PAL (loom_first_y_open <= PAL_TOP)

uint16_t sprites_left(void) {
    return SPRITES_ORIGIN_X;
}

uint16_t sprites_right(void) {
    return SPRITES_ORIGIN_X + PLAYFIELD_WIDTH - SPRITES_WIDTH;
}

uint16_t sprites_top(void) {
    if (!loom_extended) {
        return SPRITES_ORIGIN_Y;
    }
    return IS_PAL ? PAL_TOP : NTSC_TOP;
}

uint16_t sprites_bottom(void) {
    if (!loom_extended) {
        return SPRITES_ORIGIN_Y + PLAYFIELD_HEIGHT - SPRITES_HEIGHT;
    }
    return IS_PAL ? PAL_BOTTOM : NTSC_BOTTOM;
}
