#include <cell_screen.h>

void text_put_char(uint8_t column, uint8_t row, char ascii) {
    if (CELL_EXISTS(column, row)) {
        CELL_AT(loom_cell_screen() + CELL_OFFSET(0, row), column, row) = loom_cell_code(ascii);
    }
}
