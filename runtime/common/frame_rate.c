#include <spriteloom/frame.h>

uint8_t frame_rate(void) {
    return 60;
}
