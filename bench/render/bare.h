/* The baseline, which shares no drawing code with the renderer: a clear, and one instanced draw of
 * filtered and blended quads over the rectangles of a frame's commands. */
#pragma once

#include "stream/frame.h"

/* Needs a context of its own. */
void bare_begin(uint32_t width, uint32_t height);
void bare_draw(const Frame *frame);
