/* Fills a machine's sprite palettes, and gives each patch one of them. */
#pragma once

#include "art/patch.h"

/* Returns the palettes in use, in turn. All but the last are filled up to their size. */
Swatches *palettes_choose(GPtrArray *patches, const ArtMachine *machine);
