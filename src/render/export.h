/* The job of `spriteloom render`: frames of a stream to pictures or a film. */
#pragma once

#include "render/look.h"

enum { EXPORT_RATE_LIMIT = 1000 };

typedef struct {
    const char *stream;
    /* NAME.png takes one frame, the last if none is named; a range goes to NAME-000123.png and so
     * on. A folder, NAME.gif or NAME.mp4 takes the range, or every frame. */
    const char *output;
    FrameRange range;
    const Look *look;
    double scale;           /* 0 for 1 */
    uint32_t width, height; /* of the output, in place of a scale; 0 for none */
    double rate;            /* pictures a second; 0 for one picture a frame */
} ExportRequest;

/* Reads the value of `option`, such as "--scale". NULL is 0. */
bool export_parse_positive(const char *option, const char *text, double *value, GError **error);

/* If some frames are damaged it fails, but PNG files of the others are written. */
bool export_frames(const ExportRequest *request, const Reporter *reporter, GError **error);
