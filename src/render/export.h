/* The job of `spriteloom render`: frames of a stream to picture files. */
#pragma once

#include "base/report.h"
#include "stream/range.h"

typedef struct {
    const char *stream;
    /* NAME.png takes one frame, the last if none is named; a range goes to NAME-000123.png and so
     * on. A folder takes the range, or every frame. */
    const char *output;
    FrameRange range;
    double scale;
    bool smooth, commands_only;
} ExportRequest;

/* Reads the value of --scale; NULL is 1. */
bool export_parse_scale(const char *text, double *scale, GError **error);

/* If some frames are damaged, writes the others and then fails. */
bool export_frames(const ExportRequest *request, const Reporter *reporter, GError **error);
