/* The options that say how to read art, for every subcommand that does. */
#pragma once

#include "art/import.h"

/* Returns the entries, with their terminator, for the caller to free. They fill in `options`. */
GOptionEntry *import_option_entries(ImportOptions *options);
