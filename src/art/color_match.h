/* Gives each colour of one art file the machine's colour that stands for it. */
#pragma once

#include "art/artwork.h"
#include "art/swatch.h"

typedef struct {
    Swatch source, match;
    bool is_far; /* the machine has nothing like it */
} ColorMatch;

typedef struct ColorMatches ColorMatches;

ColorMatches *color_matches_new(const Artwork *artwork, const ArtMachine *machine);
void color_matches_free(ColorMatches *matches);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ColorMatches, color_matches_free)

/* `color` is an opaque one of the artwork's. */
const ColorMatch *color_matches_find(const ColorMatches *matches, Color color);
