#include <spriteloom/sprites.h>

/* Any number of objects fit on a line. */
uint8_t sprites_dropped(void) {
    return 0;
}
