/* The PET's screen, which has no colours; see cell_screen.h. */
#ifndef CELL_MEMORY_H
#define CELL_MEMORY_H

#include <stdint.h>

#define CELL_SET_PAPER(color) ((void)(color))

/* Text that is written under a quadrant object goes to what the object will restore. */
#ifndef SPRITELOOM_CELL_LAYER
uint8_t *loom_cell_home(uint8_t column, uint8_t row);
void loom_cells_cleared(void);
#define CELL_AT(row_start, column, row) (*((void)sizeof(row_start), loom_cell_home(column, row)))
#define CELL_CLEARED() loom_cells_cleared()
#endif

#endif
