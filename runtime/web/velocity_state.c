#include <velocity.h>

uint8_t loom_dx[SPRITES_MAX], loom_dx_fraction[SPRITES_MAX], loom_x_fraction[SPRITES_MAX];
uint8_t loom_dy[SPRITES_MAX], loom_dy_fraction[SPRITES_MAX], loom_y_fraction[SPRITES_MAX];
