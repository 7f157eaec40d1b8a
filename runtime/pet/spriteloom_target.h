/* The Commodore PET. Programs include <spriteloom.h>. */
#ifndef SPRITELOOM_TARGET_H
#define SPRITELOOM_TARGET_H

#define SPRITELOOM_PET 1
#define RASTER_LIST 0

#ifdef SPRITELOOM_CELL_LAYER
#include <spriteloom_cell_layer.h>
#else
#include <spriteloom_quadrants.h>
#endif

#endif
