/* The options that say how to convert art, for every subcommand that does. */
#pragma once

#include "art/convert.h"

/* Adds them to an array of GOptionEntry. They fill in `options`. */
void art_options_add(GArray *entries, ArtOptions *options);
