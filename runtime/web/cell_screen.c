#include <cell_screen.h>

uint8_t loom_cell_codes[CELL_COUNT], loom_cell_colors[CELL_COUNT], loom_paper;

uint8_t *loom_cell_screen(void) {
    return loom_cell_codes;
}

uint8_t loom_cell_code(char character) {
    return (uint8_t)character < CELL_REVERSED ? (uint8_t)character : '?';
}
