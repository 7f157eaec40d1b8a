#include <spriteloom/sprites.h>

/* For layers that never drop a sprite. */
void sprites_protect(uint8_t first, uint8_t count) {
    (void)first;
    (void)count;
}
