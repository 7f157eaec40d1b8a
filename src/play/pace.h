/* Keeps frames to real time. Times are those of g_get_monotonic_time. */
#pragma once

#include "play/play.h"

/* Starts zeroed. */
typedef struct {
    gint64 start, end; /* of the frame on show */
    gint64 drawn_at;
    bool running;
    bool drawn; /* the frame on show has been */
    PlayTotals totals;
} Pace;

/* The next frame starts whenever it comes, as after a pause or a seek. */
void pace_stop(Pace *pace);

void pace_begin_frame(Pace *pace, gint64 duration, gint64 now);
void pace_note_drawn(Pace *pace, gint64 now);

/* Whether the frame's time is over, so that drawing it would only slow the game. Now and then one
 * is drawn however late it is. */
bool pace_should_skip(const Pace *pace, gint64 now);

/* How far through the frame, from 0 to 1. */
double pace_fraction(const Pace *pace, gint64 now);
