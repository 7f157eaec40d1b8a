#include <engine.h>

void sprites_load_shape(uint8_t shape, const uint8_t *pixels) {
    static uint8_t i;
    if (shape >= SPRITES_SHAPES) {
        return;
    }
    if (shape == 0) {
        loom_shape_0_loaded = true;
    }
    loom_vera_seek(VRAM_SHAPES + shape * SPRITES_SHAPE_BYTES, STEP_1);
    for (i = 0; i < SPRITES_SHAPE_BYTES; ++i) {
        VERA_DATA = pixels[i];
    }
}
