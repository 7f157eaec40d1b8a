/* Each sprite's box: where it starts, and where it ends plus SPRITES_BOX_REACH. */
#ifndef BOXES_H
#define BOXES_H

#include <spriteloom.h>

extern uint8_t loom_box_left[], loom_box_right[], loom_box_top[], loom_box_bottom[];

/* No box has ever ended further down than this. */
extern uint8_t loom_box_depth;

#endif
