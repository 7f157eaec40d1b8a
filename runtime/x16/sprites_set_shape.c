#include <engine.h>

void sprites_set_shape(uint8_t n, uint8_t shape) {
    static uint16_t address;
    static uint8_t sprite;
    sprite = n;
    if (IS_SPRITE(sprite)) {
        address = FIRST_SHAPE + ((uint16_t)shape << 2);
        loom_shape_low[sprite] = (uint8_t)address;
        loom_changed |= 1 << SHAPE_LOW;
        if (loom_shape_high[sprite] != (uint8_t)(address >> 8)) {
            loom_shape_high[sprite] = (uint8_t)(address >> 8);
            loom_changed |= 1 << SHAPE_HIGH;
        }
    }
}
