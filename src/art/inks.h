/* Chooses the colours that a program's sprites share, and each patch's mode and colours. Art that
 * the machine can show loses nothing. */
#pragma once

#include "art/patch.h"

/* Finishes the patches. Returns the colours that the machine must be given: its palettes in turn,
 * or the two shared ones and, if it has no fixed colours, the sprites' own. */
Swatches *inks_choose(GPtrArray *patches, const ArtMachine *machine);
