#include <spriteloom/text.h>

/* Four cells share an attribute, so none has a colour of its own. */
void text_put_color(uint8_t column, uint8_t row, uint8_t color) {
    (void)column, (void)row, (void)color;
}
