/* Converts art files into one machine's own sprite data, as C. docs/art.md is the manual. */
#pragma once

#include "art/import.h"
#include "base/report.h"

/* A --tag, --only or --flip that starts with a file's stem and a colon is for that file alone. */
typedef struct {
    ImportOptions import;
    GStrv flips; /* --flip x|y|xy; may be NULL */
    gboolean strict;
} ArtOptions;

void art_options_clear(ArtOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ArtOptions, art_options_clear)

bool art_options_are_given(const ArtOptions *options);

typedef struct {
    const char *target;
    GStrv paths;
    const ArtOptions *options;
} ArtRequest;

typedef struct ArtBank ArtBank;

/* Tells `reporter`, in one line for each file, what the machine could not show. */
ArtBank *art_convert(const ArtRequest *request, const Reporter *reporter, GError **error);
void art_bank_free(ArtBank *bank);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArtBank, art_bank_free)

/* Replaces NAME.h, NAME.c and `preview`, which may be NULL, together or not at all. It will not
 * write over the art, or over C that it did not write. */
bool art_bank_save(const ArtBank *bank, const char *name, const char *preview, GError **error);
bool art_bank_save_preview(const ArtBank *bank, const char *path, GError **error);

/* Whether the file is one that art_bank_save wrote. */
bool art_is_generated(const char *path);

/* The SPRITES_SHAPES that the art needs; 0 if the machine's usual number will do. */
unsigned art_bank_shapes_needed(const ArtBank *bank);

/* What the art's names start from: "ship" for ship.png, ship.16x16.png and ship.nes.png. */
char *art_stem(const char *path);
