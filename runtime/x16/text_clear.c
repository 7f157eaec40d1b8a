#include <screen.h>

#ifdef SPRITELOOM_CELL_LAYER
#include <cell_cleared.h>
#endif

void text_clear(uint8_t ink, uint8_t paper) {
    static uint8_t row, column, colors;
    loom_paper = (uint8_t)(paper << 4);
    colors = loom_paper | (ink & 0x0f);
    for (row = 0; row < TEXT_ROWS; ++row) {
        loom_vera_seek(CELL_ADDRESS(0, row), STEP_1);
        for (column = 0; column < TEXT_COLUMNS; ++column) {
            VERA_DATA = ' ';
            VERA_DATA = colors;
        }
    }
    VERA_BORDER = paper;
#ifdef SPRITELOOM_CELL_LAYER
    CELL_CLEARED();
#endif
}
