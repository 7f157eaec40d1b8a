/* Follows writes to the colour registers, and places each at the pixel where Hatari shows it. */
#pragma once

#include "stream/frame.h"

/* Call before Hatari's main. */
bool palette_install(GError **error);

/* Forgets the writes so far. */
void palette_begin_frame(void);

/* Sets the palette and its changes for the picture that has just ended, which is in `frame`. */
void palette_read_frame(Frame *frame);
