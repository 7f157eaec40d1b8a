/* Follows the video chip through the debugger. */
#pragma once

#include "capture/machine.h"
#include "hatari/debugger_memory.h"
#include "hatari/debugger_picture.h"

#define SCREENSHOT_NAME "s.bmp"

/* To be run at each vertical blank. */
#define VIDEO_COMMANDS "info video\nscreenshot " SCREENSHOT_NAME "\n"

/* Holds once in every 64 lines: the times to call video_follow_beam. */
#define VIDEO_BAND_CONDITION "HBL & $1c0 ! HBL & $1c0"

typedef struct Video Video;

Video *video_new(const Launcher *launcher, GError **error);
void video_free(Video *video);

/* Call at the first stop. This and video_end_frame return false if the console has failed, or has
 * given an answer that makes no sense. */
bool video_begin(Video *video, Console *console, Memory *memory);

Beam video_beam_at(const Video *video, uint32_t line);

/* These save the rows that have been shown, before the program can overwrite them. The second does
 * so only if drawing into `buffer` might. */
void video_follow_beam(Video *video, uint32_t line);
void video_before_drawing(Video *video, uint32_t buffer, uint32_t line);

/* Call straight after a stop that ran VIDEO_COMMANDS. Fills in all of `frame` but its number and
 * commands. `inferred` is as in hatari/debugger_picture.h. */
bool video_end_frame(Video *video, Frame *frame, bool *inferred);
