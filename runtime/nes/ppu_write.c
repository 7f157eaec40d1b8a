#include <ppu_queue.h>
#include <spriteloom_ppu.h>

void ppu_write(uint16_t address, const void *data, uint16_t size) {
    static uint8_t part;
    loom_ppu_address = address;
    loom_ppu_source = data;
    for (; size; size -= part) {
        part = size < PPU_RUN_LIMIT ? (uint8_t)size : PPU_RUN_LIMIT;
        loom_ppu_run(part);
        loom_ppu_address += part;
        loom_ppu_source += part;
    }
}
