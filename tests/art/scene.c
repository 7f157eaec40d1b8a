/* For the first SWING_FRAMES it shows one bouncing animation, and then the scene in scene.py. */
#include "large.h"
#include "small.h"

#define SWING_FRAMES 45
#define SMALL(i) ((i)*ART_SMALL_SPRITES)
#define LARGE(i) (SMALL(7) + (i)*ART_LARGE_SPRITES)

uint8_t updates, ended_after;

static void place(uint8_t n, uint8_t x, uint8_t y) {
    sprites_place(n, SPRITES_ORIGIN_X + SCENE_LEFT + x, SPRITES_ORIGIN_Y + 8 + y);
}

static void next_frame(void) {
    art_update();
    sprites_update();
    frame_wait();
}

void main(void) {
    uint8_t i;
    text_clear(SPRITELOOM_WHITE, SPRITELOOM_BLACK);
    art_begin(LARGE(1));
    art_show(0, SHAPE_LARGE); /* which the next art_begin must forget */
    art_begin(LARGE(3));
    art_play_once(SMALL(5), ANIM_SMALL_BACK);
    place(SMALL(4), 0, 120);
    frame_wait();
    while (updates < SWING_FRAMES) {
        art_play(SMALL(4), ANIM_SMALL_SWING);
        if (!art_ended(SMALL(5))) {
            ended_after = updates;
        }
        next_frame();
        ++updates;
    }

    for (i = 0; i < 4; ++i) {
        art_show(SMALL(i), SHAPE_SMALL_0);
        art_flip(SMALL(i), (i & 1 ? ART_FLIP_X : 0) | (i & 2 ? ART_FLIP_Y : 0));
        place(SMALL(i), i * 32, 0);
    }
    art_show(LARGE(0), SHAPE_LARGE);
    place(LARGE(0), 0, 32);
    art_flip(LARGE(1), ART_FLIP_X | ART_FLIP_Y);
    art_show(LARGE(1), SHAPE_LARGE);
    place(LARGE(1), 64, 80);
    art_show(LARGE(2), SHAPE_LARGE);
    place(LARGE(2), 96, 136);
    next_frame();

    sprites_hide(SMALL(4));
    art_flip(SMALL(5), ART_FLIP_X);
    place(SMALL(5), 32, 136);
    art_play(SMALL(6), ANIM_SMALL_ONCE);
    place(SMALL(6), 64, 136);
    art_show(LARGE(2), SHAPE_SMALL_1);
    art_show(255, SHAPE_SMALL);
    art_show(0, 255);
    art_play(0, 255);
    for (;;) {
        next_frame();
    }
}
