#include <boxes.h>

static uint8_t start, end;

/* An empty box starts past every end, and ends before every start. */
static void span(uint8_t from, uint8_t size) {
    start = SPRITES_BOX_REACH;
    end = 0;
    if (size && from < SPRITES_BOX_REACH) {
        start = from;
        end = (uint8_t)(SPRITES_BOX_REACH - from);
        end = (uint8_t)(from + (size < end ? size : end));
    }
}

void sprites_set_box(uint8_t n, uint8_t left, uint8_t top, uint8_t width, uint8_t height) {
    static uint8_t at;
    at = n;
    if (at >= SPRITES_MAX) {
        return;
    }
    span(left, width);
    loom_box_left[at] = start;
    loom_box_right[at] = (uint8_t)(end + SPRITES_BOX_REACH);
    span(top, height);
    loom_box_top[at] = start;
    loom_box_bottom[at] = (uint8_t)(end + SPRITES_BOX_REACH);
    if (end > loom_box_depth) {
        loom_box_depth = end;
    }
}
