/* One reader for each kind of art file, behind art/import.h. Each adds to an empty artwork, and
 * leaves the file's name out of its message. */
#pragma once

#include "art/artwork.h"

/* One frame. */
bool import_png(GBytes *file, Artwork *artwork, GError **error);

bool import_aseprite(GBytes *file, Artwork *artwork, GError **error);
bool import_spritepad(GBytes *file, Artwork *artwork, GError **error);

/* `file` is an atlas.json, whose sheets are in `folder`. */
bool import_atlas(GBytes *file, const char *folder, Artwork *artwork, GError **error);
