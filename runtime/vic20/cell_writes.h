/* The VIC-20's part of the cell layer; see cell_layer.h. */
#ifndef CELL_WRITES_H
#define CELL_WRITES_H

#include <cell_writes_memory.h>
#include <spriteloom/frame.h>

#define CELL_STRIDE TEXT_COLUMNS
#define CELL_SOLID 0xa0 /* a reversed space */
/* The dark backgrounds are the even ones below 8. */
#define CELL_INK() (VIC_COLORS & 0x90 ? SPRITELOOM_BLACK : SPRITELOOM_WHITE)
#define CELL_START()
#define CELL_STOP() frame_set_hook(0)

#endif
