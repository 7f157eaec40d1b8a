#include <cell_screen.h>

#define SHOWS_MIXED_CASE (*(uint8_t *)0xe84c & 0x02)
#define IS_FIRST_MODEL (*(uint8_t *)0xfffb == 0xca)

uint8_t *loom_cell_screen(void) {
    return (uint8_t *)0x8000;
}

/* cc65 spells characters in PETSCII: small letters from $41, capitals from $C1. The mixed-case set
 * has small letters from code 1 and capitals from 65; on the first model, the other way round. */
uint8_t loom_cell_code(char character) {
    static uint8_t code;
    code = (uint8_t)character;
    if (code < 0x40) {
        return code;
    }
    if ((code & 0xe0) == 0xa0) {
        return code ^ 0xc0;
    }
    if (IS_FIRST_MODEL && (uint8_t)((code & 0x7f) - 0x41) < 26) {
        code ^= 0x80;
    }
    if (code >= 0xc0 && SHOWS_MIXED_CASE) {
        return code & 0x7f;
    }
    return code & 0x1f;
}
