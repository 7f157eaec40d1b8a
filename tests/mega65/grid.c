/* All 64 sprites at their closest pitch, with styles, the raster list and a colour of its own. */
#include <spriteloom.h>

#define BORDER_COLOR 0xd020
#define OWN_COLOR 200

void main(void) {
    uint8_t n;
    text_clear(SPRITELOOM_BLACK, SPRITELOOM_BLACK);
    palette_set(OWN_COLOR, 0x08, 0xc4, 0x02); /* the tests take this for green */
    sprites_begin(SPRITES_MAX);
    raster_enable();
    for (n = 0; n < SPRITES_MAX; ++n) {
        sprites_place(n, 24U + n % 8U * 32U, 50U + n / 8U * 22U);
        sprites_set_color(n, n / 8 & 1 ? OWN_COLOR : SPRITELOOM_WHITE);
    }
    sprites_set_style(15, SPRITES_EXPAND_X);
    sprites_set_style(56, SPRITES_EXPAND_Y);
    for (;;) {
        raster_clear();
        raster_at(95, BORDER_COLOR, SPRITELOOM_RED);
        raster_at(117, BORDER_COLOR, SPRITELOOM_BLACK);
        sprites_plan();
        raster_commit();
        frame_wait();
    }
}
