/* The options of every subcommand that shows frames. */
#pragma once

#include "render/look.h"

/* Starts zeroed. */
typedef struct {
    Look look;
    gboolean smooth, upscale, scanlines, commands_only, no_interpolation;
    char *aspect;
    GOptionEntry *entries;
} LookOptions;

/* The subcommand's `own` entries and then the shared ones, to parse with. */
const GOptionEntry *look_options_entries(LookOptions *options, const GOptionEntry *own);

/* After parsing, fills in `look`. */
bool look_options_finish(LookOptions *options, GError **error);

void look_options_clear(LookOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LookOptions, look_options_clear)
