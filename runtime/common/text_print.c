#include <cell_screen.h>

void text_print(uint8_t column, uint8_t row, const char *string) {
    uint8_t *cells;
    if (row >= TEXT_ROWS) {
        return;
    }
    cells = loom_cell_screen() + CELL_OFFSET(0, row);
    for (; column < TEXT_COLUMNS && *string; ++column, ++string) {
        CELL_AT(cells, column, row) = loom_cell_code(*string);
    }
}
