#include <screen.h>

void text_put_color(uint8_t column, uint8_t row, uint8_t color) {
    if (CELL_EXISTS(column, row)) {
        loom_vera_seek(CELL_ADDRESS(column, row) + 1, STEP_0);
        VERA_DATA = loom_paper | (color & 0x0f);
    }
}
