/* What the options of art/import.h do to an artwork that has been read. */
#pragma once

#include "art/import.h"

/* --size, --margin and --spacing. Replaces the artwork. */
bool edit_cut(Artwork **artwork, const ImportOptions *options, GError **error);

bool edit_clear_key(Artwork *artwork, const char *key, GError **error);
bool edit_add_tag(Artwork *artwork, const char *text, GError **error);

/* --only. Replaces the artwork. A tag stays if all its frames do. */
bool edit_keep_only(Artwork **artwork, char *const *patterns, GError **error);
