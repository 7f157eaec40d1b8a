#include <cell_screen.h>

uint8_t *loom_cell_screen(void) {
    uint8_t page = (uint8_t)((uint8_t)~VIC_BANK << 6) | (uint8_t)((VIC_MEMORY & 0xf0) >> 2);
    return (uint8_t *)(page << 8);
}
