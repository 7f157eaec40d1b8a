#include <spriteloom/text.h>
#include <spriteloom_ppu.h>

#ifdef SPRITELOOM_CELL_LAYER
#include <cell_cleared.h>
#else
#define CELL_CLEARED()
#endif

#define ATTRIBUTES_SIZE 64

void text_clear(uint8_t ink, uint8_t paper) {
    static uint8_t colors[2];
    colors[0] = paper;
    colors[1] = ink;
    ppu_fill(PPU_NAME_TABLE(0), ' ', PPU_ATTRIBUTES(0) - PPU_NAME_TABLE(0));
    ppu_fill(PPU_ATTRIBUTES(0), 0, ATTRIBUTES_SIZE);
    ppu_write(PPU_BACKGROUND_PALETTES, colors, sizeof colors);
    CELL_CLEARED();
}
