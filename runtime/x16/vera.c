#include <vera.h>

void loom_vera_seek(uint16_t address, uint8_t step) {
    VERA_CONTROL = 0;
    VERA_LOW = (uint8_t)address;
    VERA_MIDDLE = (uint8_t)(address >> 8);
    VERA_HIGH = step;
}
