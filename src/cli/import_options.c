#include "cli/import_options.h"

GOptionEntry *import_option_entries(ImportOptions *options) {
    const GOptionEntry entries[] = {
        {"size", 0, 0, G_OPTION_ARG_STRING, &options->size, "Cut a sheet into such frames", "WxH"},
        {"margin", 0, 0, G_OPTION_ARG_STRING, &options->margin, "Pixels around the sheet", "N"},
        {"spacing", 0, 0, G_OPTION_ARG_STRING, &options->spacing, "Pixels between frames", "N"},
        {"key", 0, 0, G_OPTION_ARG_STRING, &options->key,
         "A transparent colour: ff00ff, or corner for the first frame's first pixel", "COLOR"},
        {"tag", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->tags,
         "Name an animation: walk=0..3, or boom=4..7@80,once with milliseconds", "TAG"},
        {"only", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->only,
         "Keep only the frames of this name, number or tag; * and ? are wild", "PATTERN"},
        G_OPTION_ENTRY_NULL,
    };
    return g_memdup2(entries, sizeof entries);
}
