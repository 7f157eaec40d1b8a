/* Writes pictures as a GIF or MP4 file, through ffmpeg. The file appears in one step when it is
 * finished; a failure or Ctrl-C leaves what was there. */
#pragma once

#include "picture/picture.h"

#include <stdbool.h>

typedef enum { VIDEO_GIF, VIDEO_MP4 } VideoKind;

typedef struct {
    const char *path;
    VideoKind kind;
    uint32_t width, height;
    double rate; /* pictures a second */
} VideoSpec;

typedef struct VideoOutput VideoOutput;

VideoOutput *video_output_new(const VideoSpec *spec, GError **error);

/* The picture has the size of the spec. */
bool video_output_add(VideoOutput *output, const ColorPicture *picture, GError **error);
bool video_output_finish(VideoOutput *output, GError **error);
void video_output_free(VideoOutput *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(VideoOutput, video_output_free)
