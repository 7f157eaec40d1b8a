#include "base/files.h"
#include "cli/art_options.h"
#include "cli/cli.h"
#include "launch/target.h"

static bool run(const Subcommand *self, int argc, char **argv, GError **error) {
    g_auto(ArtOptions) art = {0};
    g_autofree char *machine = NULL, *name = NULL, *preview = NULL;
    const GOptionEntry own[] = {
        {"target", 't', 0, G_OPTION_ARG_STRING, &machine, "The machine, such as c64", "TARGET"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &name, "Write NAME.h and NAME.c", "NAME"},
        {"preview", 0, 0, G_OPTION_ARG_FILENAME, &preview, "Save what the machine will show",
         "OUT.png"},
    };
    g_autoptr(GArray) options = g_array_new(true, true, sizeof(GOptionEntry));
    art_options_add(g_array_append_vals(options, own, G_N_ELEMENTS(own)), &art);
    g_auto(GStrv) paths =
        cli_parse(self, (const GOptionEntry *)options->data, argc, argv, 1, G_MAXUINT, error);
    const Target *target = paths ? target_find(machine, error) : NULL;
    if (!target) {
        return false;
    }
    if (name ? !*name || g_str_has_suffix(name, "/") : !preview) {
        return error_set_usage(error,
                               "name the output with -o, as in `-o ship`, or give --preview.");
    }
    if (name && (file_has_extension(name, ".h") || file_has_extension(name, ".c"))) {
        *strrchr(name, '.') = '\0';
    }
    g_autoptr(ArtBank) bank =
        art_convert(&(ArtRequest){target->name, paths, &art}, &cli_reporter, error);
    return bank && (name ? art_bank_save(bank, name, preview, error)
                         : art_bank_save_preview(bank, preview, error));
}

const Subcommand shapes_subcommand = {
    .name = "shapes",
    .operands = "ART...",
    .summary = "Convert art into one machine's sprite data, and a header of its names",
    .example = "spriteloom shapes ship.png --size 16x16 --target c64 --preview c64.png -o ship",
    .run = run,
};
