#include <spriteloom.h>

void sprites_end(void) {
    sprites_begin(0);
    frame_set_hook(0);
}
