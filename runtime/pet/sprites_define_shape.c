#include "objects.h"

#define SHAPE_WIDTH 10

/* Static variables make this a third smaller, which a 4K machine needs. */
static uint8_t lines[7], *cells, column, pair, line, top, bottom, i;

/* Lays out two lines of pixels twice: in two cells, and half a cell to the right in three. */
static void lay_row(void) {
    static const uint8_t shifts[] = {4, 2, 5, 3, 1};
    for (i = 0; i < sizeof shifts; ++i) {
        top = (uint8_t)(lines[line] << 2) >> shifts[i] & 3;
        ++line;
        bottom = (uint8_t)(lines[line] << 2) >> shifts[i] & 3;
        --line;
        bottom |= (uint8_t)(top << 2);
        top = loom_quadrant_codes[bottom];
        cells[column] = top;
        ++column;
    }
}

void sprites_define_shape(uint8_t shape, uint8_t row0, uint8_t row1, uint8_t row2, uint8_t row3) {
    if (shape >= SPRITES_SHAPES) {
        return;
    }
    lines[1] = row0 & 15;
    lines[2] = row1 & 15;
    lines[3] = row2 & 15;
    lines[4] = row3 & 15;
    cells = (uint8_t *)(loom_shape_low[shape] | loom_shape_high[shape] << 8);
    column = 0;
    for (pair = 0; pair < 6; pair += 2) {
        line = pair + 1;
        lay_row();
        --line;
        lay_row();
        column += TEXT_COLUMNS - SHAPE_WIDTH;
    }
    for (i = 0; i < SPRITES_MAX; ++i) {
        if (loom_shape[i] == shape) {
            loom_drawn_y[i] = STALE;
        }
    }
}
