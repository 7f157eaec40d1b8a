/* The PET's screen, which has no colours; see cell_screen.h. */
#ifndef CELL_MEMORY_H
#define CELL_MEMORY_H

#include <stdint.h>

#define CELL_SET_PAPER(color) ((void)(color))
#define CELL_MIXED_CASE (*(uint8_t *)0xe84c & 0x02)
/* The character ROM that came with BASIC 1 has its capitals where the others have small letters. */
#define CELL_SWAPS_CASES (*(uint8_t *)0xfffb == 0xca)

/* Text that is written under a quadrant object goes to what the object will restore. */
#ifndef SPRITELOOM_CELL_LAYER
uint8_t *loom_cell_home(uint8_t column, uint8_t row);
void loom_cells_cleared(void);
#define CELL_AT(row_start, column, row) (*((void)sizeof(row_start), loom_cell_home(column, row)))
#define CELL_CLEARED() loom_cells_cleared()
#endif

#endif
