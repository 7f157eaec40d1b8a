#include <cell_screen.h>

#define VIC_MEMORY (*(uint8_t *)0xd018) /* screen in the high nibble, character set in bits 1-3 */
#define VIC_BANK (*(uint8_t *)0xdd00)   /* bits 0-1, inverted */

/* The ROM's mixed-case set is at $1800 in banks 0 and 2. */
#define SHOWS_MIXED_CASE ((VIC_MEMORY & 0x0e) == 0x06 && (VIC_BANK & 1))

uint8_t *loom_cell_screen(void) {
    uint8_t page = (uint8_t)((uint8_t)~VIC_BANK << 6) | (uint8_t)((VIC_MEMORY & 0xf0) >> 2);
    return (uint8_t *)(page << 8);
}

/* cc65 spells characters in PETSCII: small letters from $41, capitals from $C1. Every other set
 * than the mixed-case one is taken to have its one alphabet from code 1. */
uint8_t loom_cell_code(char character) {
    if ((uint8_t)character < 0x40) {
        return (uint8_t)character;
    }
    if ((uint8_t)character >= 0xc0 && SHOWS_MIXED_CASE) {
        return character & 0x7f;
    }
    if (((uint8_t)character & 0xe0) == 0xa0) {
        return (uint8_t)character - 0x40;
    }
    return character & 0x1f;
}
