/* The rare case of the sprites_place macro, which has stored the low bytes: x has a new high byte.
 */
#include <engine.h>

void loom_cross_placed(uint8_t high_change) {
    if (high_change == 1) {
        loom_x_high[loom_placing] ^= 1;
    } else {
        loom_y[loom_placing] = HIDDEN;
    }
}
