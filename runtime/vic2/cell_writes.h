/* The VIC-II's part of the cell layer; see cell_layer.h. */
#ifndef CELL_WRITES_H
#define CELL_WRITES_H

#include <cell_writes_memory.h>

void loom_stop(void);

#define CELL_STRIDE TEXT_COLUMNS
#define CELL_SOLID 0xa0 /* a reversed space */
#define CELL_INK()                                                                                 \
    ((*(uint8_t *)0xd021 & 0x0f) == SPRITELOOM_WHITE ? SPRITELOOM_BLACK : SPRITELOOM_WHITE)
#define CELL_START()
#define CELL_STOP() loom_stop()

#endif
