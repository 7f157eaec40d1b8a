#include <spriteloom/sprites.h>

/* Sprites that restore what they cover leave nothing behind. */
void sprites_set_background(uint8_t code) {
    (void)code;
}
