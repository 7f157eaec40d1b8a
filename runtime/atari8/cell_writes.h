/* The Atari's part of the cell layer; see cell_layer.h. */
#ifndef CELL_WRITES_H
#define CELL_WRITES_H

#include <cell_writes_memory.h>

#define CELL_STRIDE TEXT_COLUMNS
#define CELL_SOLID 0x80 /* an inverse space */
#define CELL_INK() SPRITELOOM_WHITE
#define CELL_START()
#define CELL_STOP()

#endif
