#include <spriteloom/sprites.h>

/* There is a cell for every sprite; one that another covers is not dropped. */
uint8_t sprites_dropped(void) {
    return 0;
}
