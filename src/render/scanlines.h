/* Darkens the gaps between the lines of the machine's picture. */
#pragma once

#include "render/quads.h"

/* Does nothing where a line has fewer than two rows of `target`, which could not show a gap. */
void scanlines_draw(Quads *quads, const Surface *target, uint32_t line_count);
