#include <cell_layer.h>
#include <string.h>

void sprites_begin(uint8_t count) {
    CELL_START();
    memset(TOP_OF_Y, HIDDEN, SPRITES_MAX);
    sprites_update(); /* erases those of an earlier call */
    loom_count = count < SPRITES_MAX ? count : SPRITES_MAX;
    loom_background = loom_cell_code(loom_background_character);
    memset(loom_code, CELL_SOLID, SPRITES_MAX);
    memset(loom_color, CELL_INK(), SPRITES_MAX);
}
