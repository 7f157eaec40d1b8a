#include <ppu_queue.h>
#include <spriteloom/text.h>

void text_print(uint8_t column, uint8_t row, const char *string) {
    static uint8_t size, room;
    if (column >= TEXT_COLUMNS || row >= TEXT_ROWS) {
        return;
    }
    loom_ppu_source = (const uint8_t *)string;
    room = TEXT_COLUMNS - column;
    for (size = 0; size != room && loom_ppu_source[size]; ++size) {
    }
    if (size) {
        loom_ppu_address = TEXT_ADDRESS + row * (uint16_t)TEXT_COLUMNS + column;
        loom_ppu_run(size);
    }
}
