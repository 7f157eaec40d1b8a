#include <cell_screen.h>

void text_put_screen_code(uint8_t column, uint8_t row, uint8_t code) {
    if (CELL_EXISTS(column, row)) {
        CELL_AT(loom_cell_screen() + CELL_OFFSET(0, row), column, row) = code;
    }
}
