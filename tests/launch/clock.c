/* Adds one white cell to the screen as each picture ends, so that a screenshot tells its frame. */
#include <spriteloom/text.h>

#define SCREEN ((uint8_t *)0x0400)
#define RASTER_PAST_255 (*(uint8_t *)0xd011 & 0x80)
#define SOLID_CELL 0xa0

void main(void) {
    uint8_t *cell = SCREEN;
    __asm__("sei");
    text_clear(SPRITELOOM_WHITE, SPRITELOOM_BLACK);
    for (;;) {
        while (!RASTER_PAST_255) {
        }
        *cell++ = SOLID_CELL;
        while (RASTER_PAST_255) {
        }
    }
}
