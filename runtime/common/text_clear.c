#include <cell_screen.h>
#include <string.h>

void text_clear(uint8_t ink, uint8_t paper) {
    CELL_SET_PAPER(paper);
    memset(loom_cell_screen(), loom_cell_code(' '), TEXT_COLUMNS * TEXT_ROWS);
    CELL_CLEARED();
#if TEXT_COLOR_PER_CELL
    memset(CELL_COLORS, ink, TEXT_COLUMNS * TEXT_ROWS);
#else
    (void)ink;
#endif
}
