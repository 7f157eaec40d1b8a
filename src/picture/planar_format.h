/* Planar layouts as people write them, with the same words as a profile's formats. */
#pragma once

#include "picture/planar.h"

/* By Interleave and by MaskPosition; each ends in NULL. */
extern const char *const planar_interleave_names[];
extern const char *const planar_mask_names[];

/* Reads a list such as "planes=2,interleave=row,mask=last" into all of `layout` but its size.
 * "screen" and "tile" stand for the defaults. A mistake is a usage error. */
bool planar_format_parse(const char *text, PlanarLayout *layout, GError **error);
