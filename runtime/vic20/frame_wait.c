#include <spriteloom/frame.h>
#include <stdint.h>

/* All heights are in pairs of lines. */
#define VIC_TOP (*(uint8_t *)0x9001)
#define VIC_ROWS (*(uint8_t *)0x9003) /* in bits 1-6; bit 0 doubles their height */
#define VIC_RASTER (*(volatile uint8_t *)0x9004)

void frame_wait(void) {
    static uint8_t end, before, now;
    end = (uint8_t)((VIC_ROWS & 0x7e) << 1);
    if (VIC_ROWS & 1) {
        end <<= 1;
    }
    end += VIC_TOP;
    if (!end) {
        --end;
    }
    while (VIC_RASTER >= end) {
    }
    /* A playfield may reach past the frame's last line, and a long interrupt past its end. */
    now = 0;
    do {
        before = now;
        now = VIC_RASTER;
    } while (now < end && now >= before);
}
