#include <spriteloom/frame.h>

/* The VIA's second timer never stops. Its high byte falls by 65 in a frame at 60 Hz, and 78 at 50.
 */
#define TIMER_HIGH (*(volatile uint8_t *)0xe849)
#define BETWEEN 72

uint8_t frame_rate(void) {
    static uint8_t length;
    if (!length) {
        frame_wait();
        frame_wait(); /* the first may have found an old flag */
        length = TIMER_HIGH;
        frame_wait();
        length -= TIMER_HIGH;
    }
    return length > BETWEEN ? 50 : 60;
}
