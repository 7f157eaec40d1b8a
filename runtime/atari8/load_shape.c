#include <spriteloom/sprites.h>

/* Row by row, so that one index register picks a shape for the whole of an unrolled copy. */
extern uint8_t loom_shape_rows[];

void sprites_load_shape(uint8_t shape, const uint8_t *rows) {
    uint8_t *to = loom_shape_rows + shape;
    uint8_t row;
#if SPRITES_SHAPES < 256
    if (shape >= SPRITES_SHAPES) {
        return;
    }
#endif
    for (row = 0; row < SPRITES_HEIGHT; ++row, to += SPRITES_SHAPES) {
        *to = rows[row];
    }
}
