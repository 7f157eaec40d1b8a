#include <cell_screen.h>

void text_put_color(uint8_t column, uint8_t row, uint8_t color) {
#if TEXT_COLOR_PER_CELL
    if (CELL_EXISTS(column, row)) {
        CELL_COLORS[CELL_OFFSET(column, row)] = color;
    }
#else
    (void)column;
    (void)row;
    (void)color;
#endif
}
