#include "render/export.h"

#include "base/error.h"
#include "render/context.h"
#include "render/export_plan.h"
#include "render/repeats.h"
#include "render/timeline.h"

/* In seconds. Keeps a picture that falls on the start of a frame out of the frame before. */
static const double INSTANT = 1e-7;

typedef struct {
    const ExportRequest *request;
    OutputKind kind;
    double rate;
    StreamReader *reader;
    /* Motion reads ahead with a reader of its own. Both are NULL if nothing is interpolated. */
    StreamReader *scout;
    Timeline *timeline;
    Pack *pack;
    HeadlessContext *context;
    Renderer *renderer;
    /* One is opened at the first good frame, so that a refusal leaves nothing behind. */
    PngOutput *pngs;
    VideoOutput *video;
    ColorPicture canvas, inner;
    Frame last;
    bool last_moved;
    double seconds;    /* at the start of the next frame */
    uint32_t pictures; /* written so far */
} Export;

static void export_clear(Export *export) {
    g_clear_pointer(&export->pngs, png_output_free);
    g_clear_pointer(&export->video, video_output_free);
    g_clear_pointer(&export->renderer, renderer_free);
    g_clear_pointer(&export->context, headless_context_free);
    g_clear_pointer(&export->pack, pack_free);
    g_clear_pointer(&export->timeline, timeline_free);
    g_clear_pointer(&export->scout, stream_close);
    g_clear_pointer(&export->reader, stream_close);
    color_picture_clear(&export->canvas);
    color_picture_clear(&export->inner);
    frame_clear(&export->last);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Export, export_clear)

static void fetch(Export *export, const Layout *layout, ColorPicture *canvas) {
    const Rect place = layout->picture;
    if ((uint32_t)place.width == layout->width && (uint32_t)place.height == layout->height) {
        renderer_read(export->renderer, canvas);
        return;
    }
    renderer_read(export->renderer, &export->inner);
    color_picture_resize(canvas, layout->width, layout->height);
    for (size_t i = 0; i < (size_t)canvas->width * canvas->height; i++) {
        canvas->pixels[i] = (Color){.alpha = UINT8_MAX};
    }
    for (uint32_t y = 0; y < export->inner.height; y++) {
        memcpy(canvas->pixels + (y + (uint32_t)place.y) * canvas->width + place.x,
               export->inner.pixels + y * export->inner.width, sizeof(Color) * export->inner.width);
    }
}

/* The picture to fill, or NULL. */
static ColorPicture *next_canvas(Export *export, const Layout *layout, uint32_t number,
                                 GError **error) {
    const char *path = export->request->output;
    if (export->kind.is_video) {
        const VideoSpec spec = {path, export->kind.video, layout->width, layout->height,
                                export->rate};
        export->video = export->video ? export->video : video_output_new(&spec, error);
        return export->video ? &export->canvas : NULL;
    }
    export->pngs = export->pngs ? export->pngs : png_output_new(path, export->kind.naming, error);
    return export->pngs ? png_output_next(export->pngs, number, error) : NULL;
}

static bool draw(Export *export, const Moment *moment, uint32_t number, GError **error) {
    Layout layout;
    if (!export_choose_layout(export->request, export->kind, stream_summary(export->reader),
                              moment->frame, &layout, error)) {
        return false;
    }
    const View view = look_view(export->request->look, export->pack, (uint32_t)layout.picture.width,
                                (uint32_t)layout.picture.height);
    ColorPicture *canvas = renderer_draw_moment(export->renderer, moment, &view, error)
                               ? next_canvas(export, &layout, number, error)
                               : NULL;
    if (canvas) {
        fetch(export, &layout, canvas);
    }
    return canvas != NULL;
}

static bool export_moment(Export *export, const Moment *moment, uint32_t number, GError **error) {
    const bool moves = moment->other && moment->share > 0;
    const bool same_palette = repeats_palette(&export->last, moment->frame);
    const bool repeats = repeats_drawing(&export->last, moment->frame) && same_palette && !moves &&
                         !export->last_moved;
    export->last_moved = moves;
    export->pictures++;
    if (!repeats && !draw(export, moment, number, error)) {
        return false;
    }
    if (repeats && export->pngs) {
        png_output_repeat(export->pngs, number);
    }
    return !export->video || video_output_add(export->video, &export->canvas, error);
}

static bool export_frame(void *context, const Frame *frame, GError **error) {
    Export *export = context;
    Moment moment = {.frame = frame};
    if (export->rate == 0) {
        return export_moment(export, &moment, frame->number, error);
    }
    const double start = export->seconds;
    const double length = 1 / export_nominal_rate(frame->duration_us);
    export->seconds += length;
    while (export->pictures / export->rate + INSTANT < export->seconds) {
        const double since = export->pictures / export->rate - start;
        const double fraction = since < INSTANT ? 0 : since / length;
        if ((export->timeline &&
             !timeline_moment(export->timeline, frame->number, fraction, &moment, error)) ||
            !export_moment(export, &moment, export->pictures, error)) {
            return false;
        }
    }
    return true;
}

/* Says where the pictures went, wherever the request left that open. */
static void report_files(const Export *export, FrameRange range, const Reporter *reporter) {
    const char *path = export->request->output;
    if (export->video) {
        report_notice(reporter, "wrote %s: %u frames at %g a second.", path, export->pictures,
                      export->rate);
        return;
    }
    const uint32_t start = export->rate > 0 ? 0 : range.first;
    g_autofree char *first = png_output_path(path, export->kind.naming, start);
    g_autofree char *last =
        png_output_path(path, export->kind.naming, start + export->pictures - 1);
    if (export->pictures > 1) {
        report_notice(reporter, "wrote %u frames, %s to %s.", export->pictures, first, last);
    } else if (export->kind.naming != PNG_ONE_FILE) {
        report_notice(reporter, "wrote %s.", first);
    } else if (!export->request->range.has_first) {
        report_notice(reporter,
                      "%s is the last frame, %u. Choose another with --frame, or give a folder to "
                      "get them all.",
                      path, range.last);
    }
}

static bool prepare(Export *export, const Reporter *reporter, GError **error) {
    const Look *look = export->request->look;
    export->rate =
        export_choose_rate(export->request, export->kind, stream_summary(export->reader));
    if (look->pack_folder) {
        export->pack = pack_open(look->pack_folder, reporter, error);
        if (!export->pack || !pack_fit_stream(export->pack, export->reader, error)) {
            return false;
        }
    }
    if (look->smooth && look->interpolate && export->rate > 0) {
        export->scout = stream_open(export->request->stream, NULL, error);
        if (!export->scout) {
            return false;
        }
        export->timeline = timeline_new(export->scout);
    }
    export->context = headless_context_new(error);
    export->renderer = export->context ? renderer_new(stream_atlas(export->reader), error) : NULL;
    return export->renderer != NULL;
}

bool export_frames(const ExportRequest *request, const Reporter *reporter, GError **error) {
    g_auto(Export) export = {.request = request};
    frame_init(&export.last);
    if (!export_choose_kind(request, &export.kind, error)) {
        return false;
    }
    FrameRange range = request->range;
    export.reader = stream_open(request->stream, reporter, error);
    if (!export.reader || !stream_resolve_range(export.reader, &range, error)) {
        return false;
    }
    if (export.kind.naming == PNG_ONE_FILE) {
        range.first = range.last;
    }
    uint32_t lost = 0;
    if (!prepare(&export, reporter, error) ||
        !stream_visit_frames(export.reader, range, export_frame, &export, &lost, error) ||
        (export.pngs && !png_output_finish(export.pngs, error))) {
        return false;
    }
    if (lost) {
        return error_set(error, "%s: %u of the %u frames are damaged, and have no picture.%s",
                         request->stream, lost, range.last - range.first + 1,
                         export.kind.is_video ? " Choose others with --frames." : "");
    }
    if (export.video && !video_output_finish(export.video, error)) {
        return false;
    }
    report_files(&export, range, reporter);
    return true;
}
