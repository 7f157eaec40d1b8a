#include <cell_layer.h>

void sprites_end(void) {
    sprites_begin(0);
    CELL_STOP();
}
