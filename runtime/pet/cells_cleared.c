#include "objects.h"

#include <cell_screen.h>
#include <string.h>

void loom_cells_cleared(void) {
    memset(loom_under, ' ', sizeof loom_under);
    memset(loom_drawn_y, STALE, SPRITES_MAX);
}
