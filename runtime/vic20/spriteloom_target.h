/* The Commodore VIC-20. Programs include <spriteloom.h>. */
#ifndef SPRITELOOM_TARGET_H
#define SPRITELOOM_TARGET_H

#define SPRITELOOM_VIC20 1
#define RASTER_LIST 0

#include <spriteloom_cell_layer.h>

#endif
