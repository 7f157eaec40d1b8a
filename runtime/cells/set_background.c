#include <cell_layer.h>

void sprites_set_background(uint8_t code) {
    loom_background_character = (char)code;
    loom_background = loom_cell_code((char)code);
}
