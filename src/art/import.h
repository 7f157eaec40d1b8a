/* Reads a PNG sheet, an Aseprite or SpritePad file, or a captured atlas (its folder or its
 * atlas.json). docs/art-files.md says how each is understood. */
#pragma once

#include "art/artwork.h"

/* All zero means one frame, or the file's own frames. Each is the text of its option. */
typedef struct {
    char *size;    /* --size WxH: cuts a sheet into frames */
    char *margin;  /* --margin N: around the sheet */
    char *spacing; /* --spacing N: between frames */
    char *key;     /* --key COLOR: is transparent */
    GStrv tags;    /* --tag NAME=FIRST..LAST[@MS]: adds animations */
    GStrv only;    /* --only PATTERN: keeps the frames whose name, number or tag matches */
} ImportOptions;

void import_options_clear(ImportOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ImportOptions, import_options_clear)

/* Goes by the name alone. */
bool is_art_file(const char *path);

Artwork *art_import(const char *path, const ImportOptions *options, GError **error);
