#include "render/verify.h"
#include "cli/cli.h"
#include "cli/json.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

/* Rounded down, so that only a perfect match shows as 1. */
static double coverage_of(const Verdict *verdict) {
    return floor(1e6 * (double)verdict->matching_pixels / (double)verdict->compared_pixels) / 1e6;
}

static void print_text(const Verdict *verdict) {
    printf("frames: %u\nexact_frames: %u\n", verdict->frames, verdict->exact_frames);
    if (verdict->compared_pixels) {
        printf("coverage: %.6f\n", coverage_of(verdict));
    } else {
        puts("coverage: none");
    }
    printf("compared_pixels: %" PRIu64 "\nblank_frames: %u\n", verdict->compared_pixels,
           verdict->blank_frames);
    if (verdict->damaged_frames) {
        printf("damaged_frames: %u\n", verdict->damaged_frames);
    }
    for (uint32_t i = 0; i < verdict->first_inexact_count; i++) {
        const InexactFrame *frame = &verdict->first_inexact[i];
        const Rect bounds = frame->difference.bounds;
        printf("frame %u is not exact: %u wrong in %dx%d pixels at (%d, %d)\n", frame->number,
               frame->difference.wrong, bounds.width, bounds.height, bounds.x, bounds.y);
    }
    const uint32_t unnamed = verdict->frames - verdict->exact_frames - verdict->damaged_frames -
                             verdict->first_inexact_count;
    if (unnamed) {
        printf("and %u more\n", unnamed);
    }
}

static void print_json(const Verdict *verdict) {
    json_t *inexact = json_array();
    for (uint32_t i = 0; i < verdict->first_inexact_count; i++) {
        const InexactFrame *frame = &verdict->first_inexact[i];
        const Rect bounds = frame->difference.bounds;
        json_array_append_new(
            inexact, json_pack("{sI sI si si si si}", "frame", (json_int_t)frame->number,
                               "wrong_pixels", (json_int_t)frame->difference.wrong, "x", bounds.x,
                               "y", bounds.y, "width", bounds.width, "height", bounds.height));
    }
    /* clang-format off */
    cli_print_json(json_pack("{sI sI so sI sI sI so}",
        "frames", (json_int_t)verdict->frames,
        "exact_frames", (json_int_t)verdict->exact_frames,
        "coverage", verdict->compared_pixels ? json_real(coverage_of(verdict)) : json_null(),
        "compared_pixels", (json_int_t)verdict->compared_pixels,
        "blank_frames", (json_int_t)verdict->blank_frames,
        "damaged_frames", (json_int_t)verdict->damaged_frames,
        "first_inexact_frames", inexact));
    /* clang-format on */
}

static bool run(const Subcommand *self, int argc, char **argv, GError **error) {
    g_autofree char *frame = NULL;
    g_autofree char *frames = NULL;
    g_autofree char *diff = NULL;
    gboolean json = FALSE;
    const GOptionEntry options[] = {
        {"frame", 0, 0, G_OPTION_ARG_STRING, &frame, "Only this frame", "N"},
        {"frames", 0, 0, G_OPTION_ARG_STRING, &frames, "Only these frames", "A..B"},
        {"diff", 0, 0, G_OPTION_ARG_FILENAME, &diff,
         "Picture each inexact frame here: red is missing, blue extra, yellow miscoloured", "DIR"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, "Print JSON", NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = cli_parse(self, options, argc, argv, 1, 1, error);
    FrameRange range;
    Verdict verdict;
    if (!operands || !frame_range_parse(frame, frames, &range, error) ||
        !verify_stream(operands[0], range, diff, &cli_reporter, &verdict, error)) {
        return false;
    }
    cli_end_progress();
    (json ? print_json : print_text)(&verdict);
    return verdict.exact_frames == verdict.frames;
}

const Subcommand verify_subcommand = {
    .name = "verify",
    .operands = "STREAM",
    .summary = "Check that a stream's commands alone redraw every frame exactly",
    .example = "spriteloom verify game.loom --diff missing",
    .run = run,
};
