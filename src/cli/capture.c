#include "hatari/capture.h"
#include "base/number.h"
#include "cli/cli.h"

#include <stdio.h>

static volatile sig_atomic_t stop;

static void ask_to_stop(G_GNUC_UNUSED int signal_number) {
    stop = true;
}

/* Returns what follows "--", and cuts it off. */
static const char *const *split_hatari_options(int *argc, char **argv) {
    for (int i = 1; i < *argc; i++) {
        if (g_str_equal(argv[i], "--")) {
            argv[i] = NULL;
            *argc = i;
            return (const char *const *)&argv[i + 1];
        }
    }
    return NULL;
}

static bool capture(const HatariRequest *request, const char *output, GError **error) {
    const struct sigaction action = {.sa_handler = ask_to_stop, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);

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
    g_autofree char *profile = NULL;
    g_autofree char *tos = NULL;
    g_autofree char *frames = NULL;
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        {"profile", 0, 0, G_OPTION_ARG_FILENAME, &profile,
         "What the program draws; without one, only its pictures are kept", "NAME|FILE.lua"},
        {"tos", 0, 0, G_OPTION_ARG_FILENAME, &tos,
         "A TOS or EmuTOS image, for disks and for programs that call it", "ROM"},
        {"frames", 0, 0, G_OPTION_ARG_STRING, &frames,
         "How many to capture; otherwise until Ctrl-C or the program's end", "N"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The stream to write", "OUT.loom"},
        G_OPTION_ENTRY_NULL,
    };
    HatariRequest request = {.options = split_hatari_options(&argc, argv), .stop = &stop};
    g_auto(GStrv) operands = cli_parse(self, options, argc, argv, 1, 1, error);
    if (!operands ||
        (frames && !number_parse("--frames", frames, 1, INT32_MAX - 1, &request.frames, error))) {
        return false;
    }
    if (!output) {
        return error_set_usage(error, "name the stream to write, with -o OUT.loom.");
    }
    request.program = operands[0];
    request.profile = profile;
    request.tos = g_strcmp0(tos, "none") == 0 ? NULL : tos;
    return capture(&request, output, error);
}

const Subcommand capture_subcommand = {
    .name = "capture",
    .operands = "PROGRAM|DISK [-- HATARI-OPTION...]",
    .summary = "Record what an Atari ST program draws in Hatari",
    .example =
        "spriteloom capture build/st/zoomtext.prg --profile xenon2 --frames 300 -o zoom.loom",
    .run = run,
};
