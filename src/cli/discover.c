#include "base/files.h"
#include "cli/capture_options.h"
#include "cli/json.h"
#include "discover/wording.h"
#include "hatari/discovery.h"

#include <stdio.h>

#define EXTENSION ".lua"

static bool run(const Subcommand *self, int argc, char **argv, GError **error) {
    g_autofree char *output = NULL;
    g_autofree char *sheets = NULL;
    gboolean json = false;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
         "The profile to write; with --profile, optional and only what that one misses",
         "PROFILE.lua"},
        {"sheets", 0, 0, G_OPTION_ARG_FILENAME, &sheets,
         "Where the contact sheets go; the default is PROFILE-sheets", "DIR"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, "Print the findings as JSON", NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(CaptureOptions) parsed = {0};
    if (!capture_options_parse(self, options, argc, argv, &parsed, error)) {
        return false;
    }
    if (output ? !file_has_extension(output, EXTENSION) : !parsed.profile) {
        return error_set_usage(error, "name the profile to write, with -o PROFILE.lua.");
    }
    if (output && !sheets) {
        sheets = g_strdup_printf("%.*s-sheets", (int)(strlen(output) - strlen(EXTENSION)), output);
    }
    parsed.request.stop = capture_stop_on_interrupt();
    json_t *findings = hatari_discover(&parsed.request, output, sheets, &cli_reporter, error);
    if (!findings) {
        return false;
    }
    cli_end_progress();
    if (json) {
        cli_print_json(findings);
        return true;
    }
    g_autofree char *report = findings_report(findings);
    json_decref(findings);
    fputs(report, stdout);
    if (output) {
        printf("\nWrote %s.\n", output);
    }
    return true;
}

const Subcommand discover_subcommand = {
    .name = "discover",
    .operands = "PROGRAM|DISK|SNAPSHOT [-- HATARI-OPTION...]",
    .summary = "Find how an Atari ST program draws, and draft its profile",
    .example = "spriteloom discover build/st/shooter.prg --frames 800 -o shooter.lua",
    .run = run,
};
