#include "render/verify.h"

#include "base/error.h"
#include "render/context.h"
#include "render/png_output.h"
#include "render/renderer.h"
#include "render/repeats.h"
#include "stream/reader.h"

typedef struct {
    Renderer *renderer;
    const char *diff_folder;
    Verdict *verdict;
    /* The frame before, and what came of it. */
    Frame *last;
    const IndexedPicture *drawn;
    Difference difference;
} Check;

static bool check_frame(void *context, const Frame *frame, GError **error) {
    Check *check = context;
    if (!repeats_drawing(check->last, frame)) {
        check->drawn = renderer_draw_indices(check->renderer, frame, error);
        if (!check->drawn) {
            return false;
        }
        check->difference = difference_measure(&frame->picture, check->drawn);
    }
    const Difference difference = check->difference;
    Verdict *verdict = check->verdict;
    verdict->compared_pixels += difference.compared;
    verdict->matching_pixels += difference.compared - difference.wrong;
    if (!difference.wrong) {
        verdict->exact_frames++;
        verdict->blank_frames += !difference.compared;
        return true;
    }
    if (verdict->first_inexact_count < NAMED_FRAME_LIMIT) {
        verdict->first_inexact[verdict->first_inexact_count++] =
            (InexactFrame){frame->number, difference};
    }
    if (!check->diff_folder) {
        return true;
    }
    g_autofree char *path = png_output_path(check->diff_folder, PNG_FOLDER, frame->number);
    return difference_save(path, frame, check->drawn, error);
}

bool verify_stream(const char *path, FrameRange range, const char *diff_folder,
                   const Reporter *reporter, Verdict *verdict, GError **error) {
    g_autoptr(StreamReader) reader = stream_open(path, reporter, error);
    if (!reader || !stream_resolve_range(reader, &range, error)) {
        return false;
    }
    if (diff_folder && g_mkdir_with_parents(diff_folder, 0777) != 0) {
        return error_set_errno(error, diff_folder);
    }
    g_autoptr(HeadlessContext) context = headless_context_new(error);
    g_autoptr(Renderer) renderer = context ? renderer_new(stream_atlas(reader), error) : NULL;
    g_auto(Frame) last;
    frame_init(&last);
    *verdict = (Verdict){.frames = range.last - range.first + 1};
    Check check = {renderer, diff_folder, verdict, .last = &last};
    if (!renderer ||
        !stream_visit_frames(reader, range, check_frame, &check, &verdict->damaged_frames, error)) {
        return false;
    }
    if (verdict->blank_frames == verdict->frames) {
        report_notice(reporter,
                      "%s: there was nothing to compare: frames %u..%u are all colour 0, so they "
                      "say nothing about the profile.",
                      path, range.first, range.last);
    }
    return true;
}
