#include <oam.h>

#define PALETTES 4
#define FIRST(palette) (palette)
#define SECOND(palette) ((palette) | ATTRIBUTE_SECOND_INK)

/* Where startup.s puts each named colour, and so the nearest to each of the PPU's hues. */
enum {
    WHITE = FIRST(0),
    CYAN = SECOND(0),
    RED = FIRST(1),
    PURPLE = SECOND(1),
    GREEN = FIRST(2),
    YELLOW = SECOND(2),
    BLUE = FIRST(3),
    BLACK = SECOND(3)
};
static const uint8_t inks[16] = {WHITE,  BLUE,  BLUE,  PURPLE, PURPLE, RED,   RED,   YELLOW,
                                 YELLOW, GREEN, GREEN, GREEN,  CYAN,   BLACK, BLACK, BLACK};

void sprites_set_color(uint8_t n, uint8_t color) {
    static uint8_t sprite, ink, change;
    if (!IS_SPRITE(n)) {
        return;
    }
    sprite = n;
    ink = color < PALETTES ? color : inks[color & 0x0f];
    change = (loom_attribute[sprite] ^ ink) & ATTRIBUTE_COLOR;
    loom_attribute[sprite] ^= change;
#ifndef SPRITELOOM_OWN_CHR
    if (change & ATTRIBUTE_SECOND_INK && loom_tile[sprite] >= SOLID_TILE) {
        loom_tile[sprite] += ink & ATTRIBUTE_SECOND_INK ? 1 : 0xff;
    }
#endif
    LOOKS_CHANGED(sprite);
}
