#include "cli/cli.h"
#include "sheets/atlas_export.h"

#include <stdio.h>

static bool run(const Subcommand *self, int argc, char **argv, GError **error) {
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The folder to write", "DIR"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = cli_parse(self, options, argc, argv, 1, 1, error);
    if (!operands) {
        return false;
    }
    if (!output || !*output) {
        return error_set_usage(error, "atlas needs -o DIR.");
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
    .summary = "Write a stream's sprites as indexed PNG sheets, with a JSON index",
    .example = "spriteloom atlas game.loom -o sprites",
    .run = run,
};
