#include <oam.h>

void sprites_end(void) {
    loom_oam_stop();
    loom_count = 0;
}
