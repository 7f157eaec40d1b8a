/* Animates 12 objects, all in step, which is the worst case. See bench_art.py. */
#include "sheet.h"

void main(void) {
    static uint8_t n;
    art_begin(12 * ART_SHEET_SPRITES);
    __asm__("sei"); /* so that the C64's trace holds the calls alone */
    for (n = 0; n < 12 * ART_SHEET_SPRITES; n += ART_SHEET_SPRITES) {
        art_play(n, ANIM_SHEET);
        sprites_place(n, SPRITES_ORIGIN_X + 40, SPRITES_ORIGIN_Y + 40);
    }
    art_flip(0, ART_FLIP_X);
    for (n = 0; n < 13; ++n) {
        art_update();
    }
    art_show(0, SHAPE_SHEET);
    *(uint8_t *)0xd7ff = 0;
    for (;;) {
    }
}
