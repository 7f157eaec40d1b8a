/* The NES's text screen: the rows of the first name table that every television shows. Programs
 * include <spriteloom/text.h>. */
#ifndef SPRITELOOM_CELLS_H
#define SPRITELOOM_CELLS_H

#define TEXT_COLUMNS 32
#define TEXT_ROWS 28
#define TEXT_COLOR_PER_CELL 0

/* The PPU's address of column 0, row 0. */
#define TEXT_ADDRESS 0x2020

/* The PPU's own numbers. */
#define SPRITELOOM_BLACK 0x0f
#define SPRITELOOM_WHITE 0x30
#define SPRITELOOM_RED 0x16
#define SPRITELOOM_CYAN 0x2c
#define SPRITELOOM_PURPLE 0x14
#define SPRITELOOM_GREEN 0x2a
#define SPRITELOOM_BLUE 0x12
#define SPRITELOOM_YELLOW 0x28

#endif
