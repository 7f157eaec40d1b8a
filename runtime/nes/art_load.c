#include <art_data.h>
#include <spriteloom.h>

#define PALETTE_COLORS 3

uint8_t loom_art_first_tile;

void loom_art_load(void) {
    uint16_t address = PPU_SPRITE_PALETTES + 13;
    uint8_t color;
    loom_art_first_tile = PPU_TILE(loom_art_tiles);
    for (color = 0; color < loom_art_color_count; color += PALETTE_COLORS, address -= 4) {
        const uint8_t left = loom_art_color_count - color;
        ppu_write(address, loom_art_colors + color, left < PALETTE_COLORS ? left : PALETTE_COLORS);
    }
    ppu_flush();
}
