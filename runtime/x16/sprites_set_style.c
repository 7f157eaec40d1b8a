#include <engine.h>

void sprites_set_style(uint8_t n, uint8_t style) {
    static uint8_t sprite, depth;
    sprite = n;
    depth = (style & (SPRITES_FLIP_X | SPRITES_FLIP_Y)) | IN_FRONT_OF_LAYERS;
    if (IS_SPRITE(sprite) && depth != loom_depth[sprite]) {
        loom_depth[sprite] = depth;
        loom_changed |= 1 << DEPTH;
    }
}
