#include "cli/cli.h"
#include "render/export.h"

static bool run(const Subcommand *self, int argc, char **argv, GError **error) {
    g_autofree char *frame = NULL;
    g_autofree char *frames = NULL;
    g_autofree char *scale = NULL;
    g_autofree char *output = NULL;
    gboolean smooth = FALSE;
    gboolean commands_only = FALSE;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
         "NAME.png, or a folder for numbered files", "OUT"},
        {"frame", 0, 0, G_OPTION_ARG_STRING, &frame, "One frame (default for NAME.png: the last)",
         "N"},
        {"frames", 0, 0, G_OPTION_ARG_STRING, &frames,
         "These frames, as numbered files (default for a folder: all)", "A..B"},
        {"scale", 0, 0, G_OPTION_ARG_STRING, &scale, "Enlarge by S, such as 4 or 1.5", "S"},
        {"smooth", 0, 0, G_OPTION_ARG_NONE, &smooth,
         "Scale sprites from their source, and draw round stars between pixels", NULL},
        {"commands-only", 0, 0, G_OPTION_ARG_NONE, &commands_only,
         "Leave out what no command explains", NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = cli_parse(self, options, argc, argv, 1, 1, error);
    if (!operands) {
        return false;
    }
    if (!output || !*output) {
        return error_set_usage(error, "render needs -o NAME.png or -o FOLDER.");
    }
    ExportRequest request = {operands[0], output, .smooth = smooth, .commands_only = commands_only};
    return frame_range_parse(frame, frames, &request.range, error) &&
           export_parse_scale(scale, &request.scale, error) &&
           export_frames(&request, &cli_reporter, error);
}

const Subcommand render_subcommand = {
    .name = "render",
    .operands = "STREAM",
    .summary = "Draw frames of a stream as PNG pictures, exact or smooth",
    .example = "spriteloom render game.loom --frame 120 --scale 4 --smooth -o title.png",
    .run = run,
};
