#include <screen.h>

/* Brings in screen_mode.s. */
const uint8_t *const loom_needs_mode = &loom_paper;

/* From cc65's PETSCII to the mixed-case set, which its start-up code selects. */
uint8_t loom_cell_code(char character) {
    static const uint8_t first_of_32[8] = {0x80, 0x20, 0x00, 0x40, 0xc0, 0x60, 0x40, 0x60};
    return first_of_32[(uint8_t)character >> 5] | (character & 0x1f);
}
