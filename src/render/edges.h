/* Which outer edges of a piece are anti-aliased.
 *
 * Two anti-aliased edges that meet inside a pixel let the background through, as a seam. So an edge
 * is hard, moved to the nearest pixel boundary, wherever it may meet another: on every piece that
 * is not scaled, wherever it lies, and between scaled pieces that both draw up to it. */
#pragma once

#include "render/pieces.h"

/* Sets the soft_edges of those pieces whose ink is soft. */
void edges_choose(GArray *pieces);
