#include "launch/run.h"
#include "base/number.h"
#include "cli/build_options.h"

enum { DEFAULT_FRAMES = 100, MAX_FRAMES = 1000000 };

static bool run(const Subcommand *self, int argc, char **argv, GError **error) {
    g_auto(BuildRequest) request = {0};
    g_autofree char *frames = NULL, *screenshot = NULL;
    gboolean pal = false, ntsc = false;
    const GOptionEntry options[] = {
        {"pal", 0, 0, G_OPTION_ARG_NONE, &pal, "Emulate a PAL machine", NULL},
        {"ntsc", 0, 0, G_OPTION_ARG_NONE, &ntsc, "Emulate an NTSC machine", NULL},
        {"screenshot", 0, 0, G_OPTION_ARG_FILENAME, &screenshot,
         "Open no window, and save a picture", "OUT.png"},
        {"frames", 0, 0, G_OPTION_ARG_STRING, &frames,
         "Take it this long after the program's start (100)", "N"},
        G_OPTION_ENTRY_NULL,
    };
    if (!cli_parse_build(self, options, argc, argv, 1, &request, error)) {
        return false;
    }
    if (pal && ntsc) {
        return error_set_usage(error, "give --pal or --ntsc, not both.");
    }
    if (frames && !screenshot) {
        return error_set_usage(error, "--frames says when to take a picture. Add --screenshot.");
    }
    RunOptions run_options = {
        .standard = pal ? VIDEO_PAL : (ntsc ? VIDEO_NTSC : VIDEO_DEFAULT),
        .screenshot = screenshot,
        .frames = DEFAULT_FRAMES,
    };
    if (frames && !number_parse("--frames", frames, 1, MAX_FRAMES, &run_options.frames, error)) {
        return false;
    }
    return run_program(&request, &run_options, &cli_reporter, error);
}

const Subcommand run_subcommand = {
    .name = "run",
    .operands = "SOURCE...|PROGRAM",
    .summary = "Run a program in its machine's emulator, building it first if need be",
    .example = "spriteloom run --target c64 game.c --frames 100 --screenshot game.png",
    .run = run,
};
