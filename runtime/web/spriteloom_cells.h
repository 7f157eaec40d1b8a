/* The page's character screen and colours. Programs include <spriteloom/text.h>. */
#ifndef SPRITELOOM_CELLS_H
#define SPRITELOOM_CELLS_H

#define TEXT_COLUMNS 40
#define TEXT_ROWS 30
#define TEXT_COLOR_PER_CELL 1

#include <spriteloom_cbm_colors.h>

#endif
