/* Draws commands exactly as the machine did: palette indices, at the picture's own size. */
#pragma once

#include "render/quads.h"
#include "stream/atlas.h"
#include "stream/frame.h"

typedef struct IndexPass IndexPass;

IndexPass *index_pass_new(Quads *quads, const Atlas *atlas);
void index_pass_free(IndexPass *pass);

/* Leaves the indices in the red channel of `target`, which is resized. */
bool index_pass_draw(IndexPass *pass, const Frame *frame, Surface *target, GError **error);
