#include "hatari/capture.h"
#include "cli/capture_options.h"

#include <stdio.h>

static bool capture(const HatariRequest *request, const char *output, GError **error) {
    CaptureTotals totals;
    if (!hatari_capture(request, output, &cli_reporter, &totals, error)) {
        return false;
    }
    cli_end_progress();
    printf("%s: %u frames", output, totals.frames);
    if (request->profile) {
        printf(", %u with draw commands; %u sprites\n", totals.frames_with_commands,
               totals.sprites);
    } else {
        puts(", pictures only: give --profile for draw commands and sprites");
    }
    return true;
}

static bool run(const Subcommand *self, int argc, char **argv, GError **error) {
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The stream to write", "OUT.loom"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(CaptureOptions) parsed = {0};
    if (!capture_options_parse(self, options, argc, argv, &parsed, error)) {
        return false;
    }
    if (!output) {
        return error_set_usage(error, "name the stream to write, with -o OUT.loom.");
    }
    parsed.request.stop = capture_stop_on_interrupt();
    return capture(&parsed.request, output, error);
}

const Subcommand capture_subcommand = {
    .name = "capture",
    .operands = "PROGRAM|DISK|SNAPSHOT [-- HATARI-OPTION...]",
    .summary = "Record what an Atari ST program draws in Hatari",
    .example =
        "spriteloom capture build/st/zoomtext.prg --profile xenon2 --frames 300 -o zoom.loom",
    .run = run,
};
