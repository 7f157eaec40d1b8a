/* What an export request comes to: which kind of file, at what rate and size. */
#pragma once

#include "render/export.h"
#include "render/png_output.h"
#include "render/video_output.h"

typedef struct {
    bool is_video;
    VideoKind video;
    PngNaming naming;
} OutputKind;

/* Where a picture goes in its file. What is around it is black. */
typedef struct {
    uint32_t width, height;
    Rect picture;
} Layout;

/* Also refuses options that do not go together. */
bool export_choose_kind(const ExportRequest *request, OutputKind *kind, GError **error);

/* A film has one size, whichever resolutions its stream goes through. */
bool export_choose_layout(const ExportRequest *request, OutputKind kind,
                          const StreamSummary *summary, const Frame *frame, Layout *layout,
                          GError **error);

/* Frames a second as they are spoken of: 50, not 50.05. */
double export_nominal_rate(double duration_us);

/* The request's rate, or one that the kind of file forces; 0 for one picture a frame. */
double export_choose_rate(const ExportRequest *request, OutputKind kind,
                          const StreamSummary *summary);
