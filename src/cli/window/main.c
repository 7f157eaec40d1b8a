#include "base/files.h"
#include "base/number.h"
#include "cli/capture_options.h"
#include "cli/look_options.h"
#include "cli/play.h"
#include "play/play.h"

#include <stdio.h>

static const Subcommand play = {
    .name = "play",
    .operands = "PROGRAM|DISK|SNAPSHOT|STREAM [-- HATARI-OPTION...]",
    .summary = PLAY_SUMMARY ". There, F12 shows the keys",
    .example = "spriteloom play build/st/shooter.prg --profile xenon2 --smooth",
};

static bool parse_mode(const char *name, Mode *mode, GError **error) {
    for (*mode = 0; *mode < MODE_COUNT; ++*mode) {
        if (g_ascii_strcasecmp(name, mode_names[*mode]) == 0) {
            return true;
        }
    }
    return error_set_usage(error, "--mode: \"%s\" is not original, exact, smooth or side-by-side.",
                           name);
}

static bool check_suits_stream(const PlayRequest *request, GError **error) {
    const HatariRequest *run = &request->run;
    const struct {
        const char *name;
        bool given;
    } options[] = {
        {"--profile", run->profile},
        {"--tos", run->tos},
        {"--input", run->script},
        {"--disk-a", run->disks[0]},
        {"--disk-b", run->disks[1]},
        {"--dump", run->dumps},
        {"--adapter", run->adapter},
        {"--", run->options},
        {"--output", request->stream_output},
        {"--record-input", request->script_output},
        {"--snapshot", request->snapshot},
        {"--swap", request->swaps},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        if (options[i].given) {
            return error_set_usage(error, "%s is a stream, and %s is for a running program.",
                                   run->program, options[i].name);
        }
    }
    return true;
}

static bool start(const PlayRequest *request, GError **error) {
    PlayTotals totals;
    if (file_has_extension(request->run.program, ".loom")) {
        if (!check_suits_stream(request, error) ||
            !play_stream(request, &cli_reporter, &totals, error)) {
            return false;
        }
    } else {
        if (!request->run.profile && request->mode >= MODE_SMOOTH) {
            cli_say("with no --profile there are only the machine's pictures, and none is smooth.");
        }
        if (!play_live(request, &cli_reporter, &totals, error)) {
            return false;
        }
    }
    cli_end_progress();
    printf("%u frames played in real time, %u dropped\n", totals.frames, totals.dropped);
    return true;
}

static bool run(int argc, char **argv, GError **error) {
    g_autofree char *output = NULL;
    g_autofree char *script = NULL;
    g_autofree char *snapshot = NULL;
    g_auto(GStrv) swaps = NULL;
    g_autofree char *mode = NULL;
    g_autofree char *size = NULL;
    g_autofree char *frame = NULL;
    gboolean fullscreen = false;
    gboolean mute = false;
    const GOptionEntry own[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "Record a stream", "OUT.loom"},
        {"record-input", 0, 0, G_OPTION_ARG_FILENAME, &script,
         "Record an input script, for --input to replay", "SCRIPT"},
        {"snapshot", 0, 0, G_OPTION_ARG_FILENAME, &snapshot,
         "Where S saves snapshots; otherwise here, named after the program", "FILE.sav"},
        {"swap", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &swaps,
         "A disk for D to put in drive A; may be repeated", "DISK"},
        {"mute", 0, 0, G_OPTION_ARG_NONE, &mute, "Play no sound", NULL},
        {"frame", 0, 0, G_OPTION_ARG_STRING, &frame, "Go straight to this frame, and pause", "N"},
        {"mode", 0, 0, G_OPTION_ARG_STRING, &mode,
         "Start in original, exact (the default), smooth or side-by-side", "MODE"},
        {"size", 0, 0, G_OPTION_ARG_STRING, &size, "The window's size", "WxH"},
        {"fullscreen", 0, 0, G_OPTION_ARG_NONE, &fullscreen, "Fill the display", NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(LookOptions) look = {0};
    g_auto(CaptureOptions) capture = {0};
    if (!capture_options_parse(&play, look_options_entries(&look, own), argc, argv, &capture,
                               error) ||
        !look_options_finish(&look, error)) {
        return false;
    }
    PlayRequest request = {.run = capture.request,
                           .look = look.look,
                           .mode = look.look.smooth ? MODE_SMOOTH : MODE_EXACT,
                           .fullscreen = fullscreen,
                           .stream_output = output,
                           .script_output = script,
                           .snapshot = snapshot,
                           .swaps = (const char *const *)swaps,
                           .mute = mute};
    request.run.stop = capture_stop_on_interrupt();
    return (!mode || parse_mode(mode, &request.mode, error)) &&
           (!size ||
            size_parse("--size", size, VIEW_SIDE_LIMIT, &request.width, &request.height, error)) &&
           (!frame || number_parse("--frame", frame, 1, INT32_MAX, &request.pause_at, error)) &&
           start(&request, error);
}

int main(int argc, char **argv) {
    return cli_main(run, argc, argv);
}
