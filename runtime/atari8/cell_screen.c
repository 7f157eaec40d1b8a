#include <cell_screen.h>

#define SAVMSC (*(uint8_t **)0x58)
#define INVERSE 0x80

uint8_t *loom_cell_screen(void) {
    return SAVMSC;
}

/* The character set has ATASCII's first three groups of 32 in another order. */
uint8_t loom_cell_code(char character) {
    uint8_t plain = character & (uint8_t)~INVERSE;
    if (plain < 0x20) {
        return (uint8_t)character + 0x40;
    }
    return plain < 0x60 ? (uint8_t)character - 0x20 : (uint8_t)character;
}
