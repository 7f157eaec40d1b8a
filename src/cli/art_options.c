#include "cli/art_options.h"

#include "cli/import_options.h"

void art_options_add(GArray *entries, ArtOptions *options) {
    g_autofree GOptionEntry *import = import_option_entries(&options->import);
    for (const GOptionEntry *each = import; each->long_name; each++) {
        g_array_append_vals(entries, each, 1);
    }
    const GOptionEntry own[] = {
        {"flip", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->flips,
         "Let the program mirror the art this way", "x|y|xy"},
        {"strict", 0, 0, G_OPTION_ARG_NONE, &options->strict,
         "Refuse art that the machine cannot show as it is", NULL},
    };
    g_array_append_vals(entries, own, G_N_ELEMENTS(own));
}
