#include <spriteloom/frame.h>

#define GTIA_NOT_PAL (*(uint8_t *)0xd014 & 0x0e)

uint8_t frame_rate(void) {
    return GTIA_NOT_PAL ? 60 : 50;
}
