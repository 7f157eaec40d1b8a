/* The system's text screen, GRAPHICS 0. Programs include <spriteloom/text.h>. */
#ifndef SPRITELOOM_CELLS_H
#define SPRITELOOM_CELLS_H

#define TEXT_COLUMNS 40
#define TEXT_ROWS 24
#define TEXT_COLOR_PER_CELL 0

/* A hue in the high nibble and a brightness in the low; these hues pass on both PAL and NTSC. */
#define SPRITELOOM_BLACK 0x00
#define SPRITELOOM_WHITE 0x0e
#define SPRITELOOM_RED 0x34
#define SPRITELOOM_CYAN 0x9c
#define SPRITELOOM_PURPLE 0x56
#define SPRITELOOM_GREEN 0xb8
#define SPRITELOOM_BLUE 0x76
#define SPRITELOOM_YELLOW 0xee

#endif
