/* The Atari 400, 800, XL and XE. Programs include <spriteloom.h>. */
#ifndef SPRITELOOM_TARGET_H
#define SPRITELOOM_TARGET_H

#define SPRITELOOM_ATARI8 1
#define RASTER_LIST 0

#ifdef SPRITELOOM_CELL_LAYER
#include <spriteloom_cell_layer.h>
#else
#include <spriteloom_players.h>
#endif

#endif
