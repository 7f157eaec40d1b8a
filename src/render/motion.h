/* Motion between two frames, by object identity. */
#pragma once

#include "stream/atlas.h"
#include "stream/frame.h"

/* `frame`, with its objects moved `share` of the way to where `other` has them. */
typedef struct {
    const Frame *frame;
    const Frame *other; /* NULL if nothing moves */
    double share;       /* from 0 to 1 */
} Moment;

/* In pixels, along either axis. An object that goes further in one step has respawned. */
enum { MOTION_STEP_LIMIT = 48 };

/* Returns an array of Command, of which only the ideal rectangles have moved. It includes what
 * `other` scrolls into sight. Across a scene cut nothing moves. */
GArray *motion_commands(const Moment *moment, const Atlas *atlas);

/* Whether the two have the same objects in the same places. */
bool motion_same_pose(const Frame *a, const Frame *b);
