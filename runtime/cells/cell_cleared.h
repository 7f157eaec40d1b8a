/* How text_clear has the cell layer draw every sprite again, without linking the layer. */
#ifndef CELL_CLEARED_H
#define CELL_CLEARED_H

#include <stdint.h>

extern uint8_t loom_screen_known;

#define CELL_CLEARED() (loom_screen_known = 0)

#endif
