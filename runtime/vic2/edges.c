#include <spriteloom/sprites.h>

#define PLAYFIELD_WIDTH 320
#define PLAYFIELD_HEIGHT 200

/* How far the picture reaches into the opened borders. */
#define PAL_TOP 15
#define PAL_BOTTOM 254
#ifndef LOOM_NTSC_TOP
#define LOOM_NTSC_TOP 27
#define LOOM_NTSC_BOTTOM 253
#endif

extern bool loom_extended;
extern bool loom_is_pal;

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
    return loom_is_pal ? PAL_TOP : LOOM_NTSC_TOP;
}

uint16_t sprites_bottom(void) {
    if (!loom_extended) {
        return SPRITES_ORIGIN_Y + PLAYFIELD_HEIGHT - SPRITES_HEIGHT;
    }
    return loom_is_pal ? PAL_BOTTOM : LOOM_NTSC_BOTTOM;
}
