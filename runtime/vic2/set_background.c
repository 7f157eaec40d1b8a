#include <spriteloom/sprites.h>

/* Hardware sprites leave nothing behind. */
void sprites_set_background(uint8_t code) {
    (void)code;
}
