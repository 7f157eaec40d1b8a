/* Sprites that a program has cut holes in, as it does to pass one behind scenery. Private to this
 * module. */
#pragma once

#include "picture/picture.h"

#include <stdbool.h>

/* Sets `place` to where `whole`, from the corner of `part`, has every pixel that `part` has. */
bool cutout_locate(const IndexedPicture *whole, const IndexedPicture *part, Rect *place);

/* Rectangles, from the corner of `part`, that show just `part` of `whole` at `place`. */
GArray *cutout_clips(const IndexedPicture *whole, const IndexedPicture *part, Rect place);
