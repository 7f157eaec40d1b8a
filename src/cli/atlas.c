#include "base/number.h"
#include "cli/cli.h"
#include "pack/starter.h"
#include "sheets/atlas_export.h"

#include <stdio.h>

static bool start_pack(const char *stream, const char *folder, const char *scale_text,
                       GError **error) {
    uint32_t scale = 1;
    StarterTotals totals;
    if ((scale_text &&
         !number_parse("--scale", scale_text, 1, STARTER_SCALE_LIMIT, &scale, error)) ||
        !starter_write(stream, folder, scale, &cli_reporter, &totals, error)) {
        return false;
    }
    cli_end_progress();
    printf("%s: %u pictures written, %u kept as they were\n", folder, totals.written, totals.kept);
    return true;
}

static bool run(const Subcommand *self, int argc, char **argv, GError **error) {
    g_autofree char *output = NULL;
    g_autofree char *scale = NULL;
    gboolean pack = FALSE;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The folder to write", "DIR"},
        {"pack", 0, 0, G_OPTION_ARG_NONE, &pack,
         "Write a starting pack: a file for each sprite, and a picture of it in its scene", NULL},
        {"scale", 0, 0, G_OPTION_ARG_STRING, &scale,
         "Enlarge the pack's files N times, to paint over", "N"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = cli_parse(self, options, argc, argv, 1, 1, error);
    if (!operands) {
        return false;
    }
    if (!output || !*output) {
        return error_set_usage(error, "atlas needs -o DIR.");
    }
    if (pack) {
        return start_pack(operands[0], output, scale, error);
    }
    if (scale) {
        return error_set_usage(error, "--scale goes with --pack.");
    }
    AtlasTotals totals;
    if (!atlas_export(operands[0], output, &cli_reporter, &totals, error)) {
        return false;
    }
    cli_end_progress();
    printf("%s: %u sprites on %u sheet%s\n", output, totals.sprites, totals.sheets,
           totals.sheets == 1 ? "" : "s");
    return true;
}

const Subcommand atlas_subcommand = {
    .name = "atlas",
    .operands = "STREAM",
    .summary = "Write a stream's sprites as indexed PNG sheets, or as a starting pack",
    .example = "spriteloom atlas game.loom -o sprites",
    .run = run,
};
