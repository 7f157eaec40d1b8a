/* The picture that Hatari displayed. It is read from the copy that Hatari makes of each scanline as
 * the beam leaves it, so it is right even when a program draws into the buffer that is showing. */
#pragma once

#include "capture/machine.h"
#include "hatari/preload/symbols.h"
#include "hatari/shifter.h"

enum { TOP_BORDER_LINES = 29 };

/* Notes what Hatari has latched for the picture that it begins. */
void video_begin_frame(void);

Beam video_beam(void);

/* Sets the picture and duration of the frame that has just ended, and gives its buffer's address.
 * Fails if Hatari made no copy. */
bool video_read_frame(Frame *frame, uint32_t *buffer, GError **error);

/* Of the frame that has just ended. */
bool video_row_is_medium(uint32_t row);
