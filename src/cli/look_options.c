#include "cli/look_options.h"

#include "base/error.h"

const GOptionEntry *look_options_entries(LookOptions *options, const GOptionEntry *own) {
    const GOptionEntry shared[] = {
        {"smooth", 0, 0, G_OPTION_ARG_NONE, &options->smooth,
         "Draw the commands again at full size, between pixels and between frames", NULL},
        {"pack", 0, 0, G_OPTION_ARG_FILENAME, &options->look.pack_folder,
         "Use the replacement art in this folder (implies --smooth)", "DIR"},
        {"upscale", 0, 0, G_OPTION_ARG_NONE, &options->upscale,
         "Round off sprites that have no replacement (implies --smooth)", NULL},
        {"no-interpolation", 0, 0, G_OPTION_ARG_NONE, &options->no_interpolation,
         "Move objects only when the game does", NULL},
        {"scanlines", 0, 0, G_OPTION_ARG_NONE, &options->scanlines,
         "Darken the gaps between the machine's lines", NULL},
        {"aspect", 0, 0, G_OPTION_ARG_STRING, &options->aspect,
         "4:3 for a monitor's shape, or square pixels (the default)", "4:3|square"},
        {"commands-only", 0, 0, G_OPTION_ARG_NONE, &options->commands_only,
         "Leave out what no command explains", NULL},
    };
    GArray *entries = g_array_new(TRUE, TRUE, sizeof(GOptionEntry));
    for (; own->long_name; own++) {
        g_array_append_vals(entries, own, 1);
    }
    g_array_append_vals(entries, shared, G_N_ELEMENTS(shared));
    options->entries = (GOptionEntry *)g_array_free(entries, FALSE);
    return options->entries;
}

bool look_options_finish(LookOptions *options, GError **error) {
    Look *look = &options->look;
    look->smooth = options->smooth || options->upscale || look->pack_folder;
    look->upscale = options->upscale;
    look->scanlines = options->scanlines;
    look->commands_only = options->commands_only;
    look->interpolate = !options->no_interpolation;
    look->four_by_three = g_strcmp0(options->aspect, "4:3") == 0;
    return !options->aspect || look->four_by_three ||
           g_ascii_strcasecmp(options->aspect, "square") == 0 ||
           error_set_usage(error, "--aspect: \"%s\" is neither 4:3 nor square.", options->aspect);
}

void look_options_clear(LookOptions *options) {
    look_clear(&options->look);
    g_free(options->aspect);
    g_free(options->entries);
}
