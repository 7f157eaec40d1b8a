/* The portable colours, as Commodore's video chips number them. */
#ifndef SPRITELOOM_CBM_COLORS_H
#define SPRITELOOM_CBM_COLORS_H

#define SPRITELOOM_BLACK 0
#define SPRITELOOM_WHITE 1
#define SPRITELOOM_RED 2
#define SPRITELOOM_CYAN 3
#define SPRITELOOM_PURPLE 4
#define SPRITELOOM_GREEN 5
#define SPRITELOOM_BLUE 6
#define SPRITELOOM_YELLOW 7

#endif
