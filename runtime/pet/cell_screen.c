#include <cell_screen.h>

uint8_t *loom_cell_screen(void) {
    return (uint8_t *)0x8000;
}
