#include <cell_layer.h>

uint8_t loom_count, loom_background, loom_placing, loom_color_pages;
uint16_t loom_first_cell;
char loom_background_character = ' ';
uint8_t loom_x[SPRITES_MAX], loom_y[SPRITES_MAX];
uint8_t loom_code[SPRITES_MAX], loom_color[SPRITES_MAX], loom_restyled[SPRITES_MAX];

#if LOOM_WIDE
uint8_t loom_x_high[SPRITES_MAX];
#endif
#if LOOM_TALL
uint8_t loom_y_high[SPRITES_MAX];
#endif
