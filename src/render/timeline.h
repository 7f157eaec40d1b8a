/* Finds what to draw at a time between frames. A game holds each pose for several frames, so motion
 * is spread over the whole hold. A moment is valid until the next call on its source. */
#pragma once

#include "render/motion.h"
#include "stream/reader.h"

/* In frames. A longer hold is a pause, and nothing moves during it. */
enum { HOLD_LIMIT = 10 };

/* For a stream, which can be read ahead: objects move toward their next pose, with no delay. */
typedef struct Timeline Timeline;

Timeline *timeline_new(StreamReader *reader);
void timeline_free(Timeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Timeline, timeline_free)

/* The moment `fraction` (0 to 1) of the way through frame `number`. Frames may be asked for in any
 * order. Fails as stream_read_frame does. */
bool timeline_moment(Timeline *timeline, uint32_t number, double fraction, Moment *moment,
                     GError **error);

/* For a running game: the newest frame shows at once, and its objects travel from their last pose
 * for as long as that pose was held. */
typedef struct LiveTimeline LiveTimeline;

LiveTimeline *live_timeline_new(void);
void live_timeline_free(LiveTimeline *live);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiveTimeline, live_timeline_free)

/* Copies the frame. Give it every frame, shown or not. */
void live_timeline_add(LiveTimeline *live, const Frame *frame);

/* The moment `fraction` (0 to 1) of a frame after the newest came. There must be one. */
Moment live_timeline_moment(const LiveTimeline *live, double fraction);
