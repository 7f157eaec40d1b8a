/* The page's character screen and colours. Programs include <spriteloom/text.h>. */
#ifndef SPRITELOOM_CELLS_H
#define SPRITELOOM_CELLS_H

#define TEXT_COLUMNS 40
#define TEXT_ROWS 30
#define TEXT_COLOR_PER_CELL 1

#define SPRITELOOM_BLACK 0
#define SPRITELOOM_WHITE 1
#define SPRITELOOM_RED 2
#define SPRITELOOM_CYAN 3
#define SPRITELOOM_PURPLE 4
#define SPRITELOOM_GREEN 5
#define SPRITELOOM_BLUE 6
#define SPRITELOOM_YELLOW 7

#endif
