#include <spriteloom/frame.h>

#define VIC_RASTER (*(volatile uint8_t *)0x9004) /* in pairs of lines */
#define PAL_ONLY 135

uint8_t frame_rate(void) {
    static uint8_t last, now;
    if (!last) {
        while (VIC_RASTER > PAL_ONLY / 2) {
        }
        for (now = 0; now >= last; now = VIC_RASTER) {
            last = now;
        }
    }
    return last >= PAL_ONLY ? 50 : 60;
}
