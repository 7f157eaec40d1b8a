#include <engine.h>

uint8_t loom_count, loom_slots, loom_stage_page;
uint8_t loom_changed, loom_reset, loom_varied;
uint8_t loom_x[SLOTS], loom_x_high[SLOTS], loom_y[SLOTS];
uint8_t loom_shape_low[SLOTS], loom_shape_high[SLOTS], loom_size_and_color[SLOTS],
    loom_depth[SLOTS];
uint8_t loom_next_group[SLOTS];
uint8_t (*loom_order_groups)(uint8_t start);
bool loom_shape_0_loaded;
