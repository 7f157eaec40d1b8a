#include <spriteloom/text.h>

void text_put_color(uint8_t column, uint8_t row, uint8_t color) {
    (void)column, (void)row, (void)color;
}
