#include <screen.h>

void text_print(uint8_t column, uint8_t row, const char *string) {
    if (row >= TEXT_ROWS) {
        return;
    }
    loom_vera_seek(CELL_ADDRESS(column, row), STEP_2);
    for (; column < TEXT_COLUMNS && *string; ++column, ++string) {
        VERA_DATA = loom_cell_code(*string);
    }
}
