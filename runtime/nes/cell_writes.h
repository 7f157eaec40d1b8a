/* The NES's part of the cell layer; see cell_layer.h. */
#ifndef CELL_WRITES_H
#define CELL_WRITES_H

#include <ppu_queue.h>
#include <spriteloom/text.h>

#define CELL_STRIDE TEXT_COLUMNS
#define CELL_SOLID 0x7f
#define CELL_INK() 0
#define CELL_START()
#define CELL_STOP()
#define CELL_OPEN()
#define CELL_CLOSE()
#define CELL_FIRST() TEXT_ADDRESS
#define CELL_NOWHERE 0xff
#define CELL_PUT(low, high, code)                                                                  \
    (((uint8_t *)&loom_ppu_address)[0] = (low), ((uint8_t *)&loom_ppu_address)[1] = (high),        \
     loom_ppu_put(code))

#endif
