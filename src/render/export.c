#include "render/export.h"

#include "base/error.h"
#include "base/files.h"
#include "render/context.h"
#include "render/png_output.h"
#include "render/renderer.h"
#include "render/repeats.h"
#include "stream/reader.h"

#include <math.h>

typedef struct {
    const ExportRequest *request;
    PngNaming naming;
    Renderer *renderer;
    PngOutput **output; /* opened at the first good frame, so that a refusal leaves no folder */
    Frame *last;
} Export;

bool export_parse_scale(const char *text, double *scale, GError **error) {
    char *end = "";
    *scale = text ? g_ascii_strtod(text, &end) : 1;
    return (*end == '\0' && *scale > 0 && isfinite(*scale)) ||
           error_set_usage(error, "--scale: \"%s\" is not a number above 0, such as 4 or 1.5.",
                           text);
}

static bool choose_naming(const ExportRequest *request, PngNaming *naming, GError **error) {
    const char *path = request->output;
    g_autofree char *name = g_path_get_basename(path);
    const FrameRange range = request->range;
    if (g_file_test(path, G_FILE_TEST_IS_DIR) || g_str_has_suffix(path, "/") ||
        !strchr(name, '.')) {
        *naming = PNG_FOLDER;
    } else if (file_has_extension(name, ".png")) {
        const bool one = range.has_first == range.has_last && range.first == range.last;
        *naming = one ? PNG_ONE_FILE : PNG_NUMBERED;
    } else {
        return error_set_usage(error, "%s: render writes PNG. Give NAME.png, or a folder as NAME/.",
                               path);
    }
    return true;
}

static bool choose_view(const ExportRequest *request, const Frame *frame, View *view,
                        GError **error) {
    const IndexedPicture *picture = &frame->picture;
    const double width = round(picture->width * request->scale);
    const double height = round(picture->height * request->scale);
    if (MIN(width, height) < 1 || MAX(width, height) > VIEW_SIDE_LIMIT) {
        return error_set_usage(error,
                               "--scale %g makes frame %u %gx%g pixels, and a side must be from 1 "
                               "to %d. The largest scale for it is %g.",
                               request->scale, frame->number, width, height, VIEW_SIDE_LIMIT,
                               (double)VIEW_SIDE_LIMIT / MAX(picture->width, picture->height));
    }
    *view = (View){(uint32_t)width, (uint32_t)height, .smooth = request->smooth,
                   .commands_only = request->commands_only};
    return true;
}

static bool export_frame(void *context, const Frame *frame, GError **error) {
    Export *export = context;
    const bool same_palette = repeats_palette(export->last, frame);
    if (repeats_drawing(export->last, frame) && same_palette) {
        png_output_repeat(*export->output, frame->number);
        return true;
    }
    View view;
    if (!choose_view(export->request, frame, &view, error) ||
        !renderer_draw(export->renderer, frame, &view, error)) {
        return false;
    }
    if (!*export->output) {
        *export->output = png_output_new(export->request->output, export->naming, error);
    }
    ColorPicture *picture =
        *export->output ? png_output_next(*export->output, frame->number, error) : NULL;
    if (picture) {
        renderer_read(export->renderer, picture);
    }
    return picture != NULL;
}

/* Says where the pictures went, wherever the request left that open. */
static void report_files(const Export *export, FrameRange range, const Reporter *reporter) {
    const char *path = export->request->output;
    g_autofree char *first = png_output_path(path, export->naming, range.first);
    g_autofree char *last = png_output_path(path, export->naming, range.last);
    if (range.first != range.last) {
        report_notice(reporter, "wrote %u frames, %s to %s.", range.last - range.first + 1, first,
                      last);
    } else if (export->naming != PNG_ONE_FILE) {
        report_notice(reporter, "wrote %s.", first);
    } else if (!export->request->range.has_first) {
        report_notice(reporter,
                      "%s is the last frame, %u. Choose another with --frame, or give a folder to "
                      "get them all.",
                      path, range.last);
    }
}

bool export_frames(const ExportRequest *request, const Reporter *reporter, GError **error) {
    g_autoptr(PngOutput) output = NULL;
    g_auto(Frame) last;
    frame_init(&last);
    Export export = {.request = request, .output = &output, .last = &last};
    if (!choose_naming(request, &export.naming, error)) {
        return false;
    }
    FrameRange range = request->range;
    g_autoptr(StreamReader) reader = stream_open(request->stream, reporter, error);
    if (!reader || !stream_resolve_range(reader, &range, error)) {
        return false;
    }
    if (export.naming == PNG_ONE_FILE) {
        range.first = range.last;
    }
    g_autoptr(HeadlessContext) context = headless_context_new(error);
    g_autoptr(Renderer) renderer = context ? renderer_new(stream_atlas(reader), error) : NULL;
    export.renderer = renderer;
    uint32_t lost = 0;
    if (!renderer || !stream_visit_frames(reader, range, export_frame, &export, &lost, error) ||
        (output && !png_output_finish(output, error))) {
        return false;
    }
    if (lost) {
        return error_set(error, "%s: %u of the %u frames are damaged, and have no picture.",
                         request->stream, lost, range.last - range.first + 1);
    }
    report_files(&export, range, reporter);
    return true;
}
