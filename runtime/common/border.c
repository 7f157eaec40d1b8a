#include <spriteloom/sprites.h>

/* For layers whose SPRITES_EXTENDS is 0. */
void sprites_extend(bool on) {
    (void)on;
}
