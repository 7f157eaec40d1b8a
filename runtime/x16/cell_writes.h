/* The X16's part of the cell layer; see cell_layer.h. A cell's number is its row and its column. */
#ifndef CELL_WRITES_H
#define CELL_WRITES_H

#include <screen.h>

void loom_stop(void);

#define CELL_STRIDE 256
#define CELL_SOLID 0xa0 /* a reversed space */
#define CELL_INK() INK_THAT_SHOWS
#define CELL_START()
#define CELL_STOP() loom_stop()
#define CELL_OPEN() (VERA_CONTROL = 0, VERA_HIGH = STEP_1)
#define CELL_CLOSE()
#define CELL_PUT(low, high, code)                                                                  \
    (VERA_LOW = (uint8_t)((low) << 1), VERA_MIDDLE = (high) + (uint8_t)(VRAM_TEXT >> 8),           \
     VERA_DATA = (code))
#define CELL_PAINT(low, high, color) (VERA_DATA = ((color)&0x0f) | loom_paper)

#endif
