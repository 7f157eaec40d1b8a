#include <cell_screen.h>

/* cc65 spells characters in PETSCII: small letters from $41, capitals from $C1. Every other set
 * than the mixed-case one is taken to have its one alphabet from code 1. */
uint8_t loom_cell_code(char character) {
    if ((uint8_t)character < 0x40) {
        return (uint8_t)character;
    }
#ifdef CELL_SWAPS_CASES
    if (CELL_SWAPS_CASES && (uint8_t)((character & 0x7f) - 0x41) < 26) {
        character ^= (char)0x80;
    }
#endif
    if ((uint8_t)character >= 0xc0 && CELL_MIXED_CASE) {
        return character & 0x7f;
    }
    if (((uint8_t)character & 0xe0) == 0xa0) {
        return (uint8_t)character - 0x40;
    }
    return character & 0x1f;
}
