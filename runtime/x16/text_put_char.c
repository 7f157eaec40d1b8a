#include <screen.h>

void text_put_char(uint8_t column, uint8_t row, char ascii) {
    if (CELL_EXISTS(column, row)) {
        loom_vera_seek(CELL_ADDRESS(column, row), STEP_0);
        VERA_DATA = loom_cell_code(ascii);
    }
}
