#include <cell_cleared.h>

uint8_t loom_screen_known;
