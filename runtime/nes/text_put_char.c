#include <ppu_queue.h>
#include <spriteloom/text.h>

void text_put_char(uint8_t column, uint8_t row, char ascii) {
    if (column < TEXT_COLUMNS && row < TEXT_ROWS) {
        loom_ppu_address = TEXT_ADDRESS + row * (uint16_t)TEXT_COLUMNS + column;
        loom_ppu_put((uint8_t)ascii);
    }
}
