/* Makes one atlas entry of a traced sprite and of the offcuts that clipping leaves of it.
 *
 * A sprite that slides onto the screen is seen in part before it is seen whole. So frames are held
 * back for a few seconds, and leave with their offcuts redrawn as the whole sprite under a clip. */
#pragma once

#include "stream/atlas.h"
#include "stream/frame.h"

typedef struct Merger Merger;

typedef bool FrameTaker(void *context, const Frame *frame, GError **error);

/* Frames come with the sprites of `from`, and go to `take` with those of `to`. */
Merger *merger_new(const Atlas *from, Atlas *to, FrameTaker *take, void *context);
void merger_free(Merger *merger);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Merger, merger_free)

bool merger_add_frame(Merger *merger, const Frame *frame, GError **error);

/* Lets the remaining frames go. */
bool merger_finish(Merger *merger, GError **error);
