/* The NES. Programs include <spriteloom.h>. */
#ifndef SPRITELOOM_TARGET_H
#define SPRITELOOM_TARGET_H

#define SPRITELOOM_NES 1
#define RASTER_LIST 0

#include <spriteloom_ppu.h>

#ifdef SPRITELOOM_CELL_LAYER
#include <spriteloom_cell_layer.h>
#else
#include <spriteloom_oam.h>
#endif

#endif
