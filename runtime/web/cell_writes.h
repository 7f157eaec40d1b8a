/* The page's part of the cell layer; see cell_layer.h. */
#ifndef CELL_WRITES_H
#define CELL_WRITES_H

#include <cell_screen.h>
#include <spriteloom/frame.h>

#define CELL_STRIDE TEXT_COLUMNS
#define CELL_SOLID (' ' | CELL_REVERSED)
#define CELL_INK() (loom_paper == SPRITELOOM_WHITE ? SPRITELOOM_BLACK : SPRITELOOM_WHITE)
#define CELL_START()
#define CELL_STOP() frame_set_hook(0)
#define CELL_OPEN()
#define CELL_CLOSE()
#define CELL_PUT(low, high, code) (loom_cell_codes[(high) << 8 | (low)] = (code))
#define CELL_PAINT(low, high, color) (loom_cell_colors[(high) << 8 | (low)] = (color))

#endif
