/* The system's text screen, GRAPHICS 0. Programs include <spriteloom/text.h>. */
#ifndef SPRITELOOM_CELLS_H
#define SPRITELOOM_CELLS_H

#define TEXT_COLUMNS 40
#define TEXT_ROWS 24
#define TEXT_COLOR_PER_CELL 0

/* A hue in the high nibble and a brightness in the low. NTSC's hues lie one further on, so
 * the library adds one to these there. They are odd to tell them from the chip's, which are even.
 */
#define SPRITELOOM_BLACK 0x00
#define SPRITELOOM_WHITE 0x0e
#define SPRITELOOM_RED 0x35
#define SPRITELOOM_CYAN 0x9d
#define SPRITELOOM_PURPLE 0x57
#define SPRITELOOM_GREEN 0xb9
#define SPRITELOOM_BLUE 0x77
#define SPRITELOOM_YELLOW 0xef

#endif
