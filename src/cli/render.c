#include "base/number.h"
#include "cli/cli.h"
#include "cli/look_options.h"
#include "render/export.h"

static bool run(const Subcommand *self, int argc, char **argv, GError **error) {
    g_autofree char *frame = NULL;
    g_autofree char *frames = NULL;
    g_autofree char *scale = NULL;
    g_autofree char *output = NULL;
    g_autofree char *size = NULL;
    g_autofree char *rate = NULL;
    g_auto(LookOptions) look = {0};
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
         "NAME.png, NAME.gif, NAME.mp4, or a folder for numbered files", "OUT"},
        {"frame", 0, 0, G_OPTION_ARG_STRING, &frame, "One frame (default for NAME.png: the last)",
         "N"},
        {"frames", 0, 0, G_OPTION_ARG_STRING, &frames,
         "These frames (default for a film or a folder: all)", "A..B"},
        {"scale", 0, 0, G_OPTION_ARG_STRING, &scale, "Enlarge by S, such as 4 or 1.5", "S"},
        {"size", 0, 0, G_OPTION_ARG_STRING, &size,
         "Or fit the picture into this size, with black bars", "WxH"},
        {"fps", 0, 0, G_OPTION_ARG_STRING, &rate,
         "Pictures a second (default: the machine's). With --smooth, objects move in each", "RATE"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands =
        cli_parse(self, look_options_entries(&look, options), argc, argv, 1, 1, error);
    if (!operands) {
        return false;
    }
    if (!output || !*output) {
        return error_set_usage(error, "render needs -o NAME.png, NAME.gif, NAME.mp4 or FOLDER.");
    }
    ExportRequest request = {operands[0], output, .look = &look.look};
    return frame_range_parse(frame, frames, &request.range, error) &&
           look_options_finish(&look, error) &&
           export_parse_positive("--scale", scale, &request.scale, error) &&
           export_parse_positive("--fps", rate, &request.rate, error) &&
           (!size ||
            size_parse("--size", size, VIEW_SIDE_LIMIT, &request.width, &request.height, error)) &&
           export_frames(&request, &cli_reporter, error);
}

const Subcommand render_subcommand = {
    .name = "render",
    .operands = "STREAM",
    .summary = "Draw frames of a stream as PNG, GIF or MP4, exact or remastered",
    .example = "spriteloom render game.loom --frame 120 --scale 4 --smooth -o title.png",
    .run = run,
};
