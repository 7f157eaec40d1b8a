#include <ppu_queue.h>
#include <spriteloom_ppu.h>
#include <string.h>

/* A fill waits for a blank of its own, which single writes do not. */
#define FEW 16
#define PALETTES_SIZE 32

/* Only a run leaves the palettes safely. */
static void fill_palettes(uint8_t size) {
    uint8_t colors[PALETTES_SIZE];
    memset(colors, loom_ppu_filler, sizeof colors);
    loom_ppu_source = colors;
    loom_ppu_run(size);
}

void ppu_fill(uint16_t address, uint8_t value, uint16_t size) {
    static uint8_t quads;
    loom_ppu_address = address;
    loom_ppu_filler = value;
    if (address >= PPU_BACKGROUND_PALETTES && size) {
        fill_palettes(size < PALETTES_SIZE ? (uint8_t)size : PALETTES_SIZE);
        return;
    }
    for (; size > FEW; size -= 4U * quads) {
        quads = size < 4 * PPU_QUADS_LIMIT ? (uint8_t)size / 4 : PPU_QUADS_LIMIT;
        loom_ppu_fill(quads);
        loom_ppu_address += 4U * quads;
    }
    for (; size; --size, ++loom_ppu_address) {
        loom_ppu_put(value);
    }
}
