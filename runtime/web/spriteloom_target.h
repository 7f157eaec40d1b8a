/* A web page. Programs include <spriteloom.h>. */
#ifndef SPRITELOOM_TARGET_H
#define SPRITELOOM_TARGET_H

#include <stdint.h>

#define SPRITELOOM_WEB 1
#define RASTER_LIST 0

/* Colours are numbers into a palette of 256. This changes one, as 0xRRGGBB, in the next picture. */
void palette_set(uint8_t color, uint32_t rgb);

#ifdef SPRITELOOM_CELL_LAYER
#include <spriteloom_cell_layer.h>
#else

#ifndef SPRITES_MAX
#define SPRITES_MAX 255
#endif
#if SPRITES_MAX < 1 || SPRITES_MAX > 255
#error "SPRITES_MAX must be 1 to 255"
#endif

#define SPRITES_PER_LINE SPRITES_MAX
#define SPRITES_WIDTH 16
#define SPRITES_HEIGHT 16
#define SPRITES_STEP_X 1
#define SPRITES_STEP_Y 1
#define SPRITES_RESTORES 1
#define SPRITES_EXTENDS 0
#define SPRITES_ORIGIN_X 16
#define SPRITES_ORIGIN_Y 16

/* A shape has a byte for each pixel, row after row: 0 is transparent, SPRITES_INK is the colour
 * of the sprite that wears it, and any other is a colour number. There are 256 shapes, solid until
 * they are loaded. */
#define SPRITES_INK 255
#define SPRITES_SHAPE_BYTES 256
void sprites_load_shape(uint8_t shape, const uint8_t *pixels);

#endif
#endif
