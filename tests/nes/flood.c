/* Writes far more than a vertical blank can take, in every kind of entry, under a scroll. */
#include <spriteloom.h>

void main(void) {
    static char line[TEXT_COLUMNS + 1];
    static uint8_t row, column;
    sprites_begin(SPRITES_MAX);
    ppu_set_scroll(3, 5);
    frame_wait();
    text_clear(SPRITELOOM_WHITE, SPRITELOOM_BLACK);
    for (row = 0; row < TEXT_ROWS; ++row) {
        for (column = 0; column < TEXT_COLUMNS; ++column) {
            line[column] = (char)(33 + (row * 7 + column) % 90);
            if (row >= 14) {
                text_put_char(column, row, line[column]);
            }
        }
        if (row < 14) {
            text_print(0, row, line);
        }
    }
    /* The same again, quickly enough to fill the queue to its last byte. */
    for (row = 0; row < 60; ++row) {
        ppu_write(TEXT_ADDRESS + 27 * 32, line, 29);
    }
    for (row = 0; row < 60; ++row) {
        ppu_write(PPU_SPRITE_PALETTES + 1, line, 1);
    }
    for (row = 0; row < 200; ++row) {
        ppu_fill(TEXT_ADDRESS + 28 * 32, ' ', 16);
    }
}
