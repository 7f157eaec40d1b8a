#include "play/pace.h"

/* Time lost to a longer stall is given up, so that the game does not race to make it good. */
enum { CATCH_UP_LIMIT_US = 200000, LONGEST_UNDRAWN_US = 100000 };

void pace_stop(Pace *pace) {
    pace->running = false;
}

void pace_begin_frame(Pace *pace, gint64 duration, gint64 now) {
    duration = MAX(duration, 1);
    pace->start = now;
    if (pace->running) {
        const gint64 late = now - pace->end;
        pace->totals.frames++;
        pace->totals.dropped += !pace->drawn;
        if (late > CATCH_UP_LIMIT_US) {
            pace->totals.dropped += (uint32_t)(late / duration);
        } else {
            pace->start = pace->end;
        }
    }
    pace->end = pace->start + duration;
    pace->running = true;
    pace->drawn = false;
}

void pace_note_drawn(Pace *pace, gint64 now) {
    pace->drawn = true;
    pace->drawn_at = now;
}

bool pace_should_skip(const Pace *pace, gint64 now) {
    return pace->running && now >= pace->end && now - pace->drawn_at < LONGEST_UNDRAWN_US;
}

double pace_fraction(const Pace *pace, gint64 now) {
    const double fraction = (double)(now - pace->start) / (double)MAX(pace->end - pace->start, 1);
    return CLAMP(fraction, 0, 1);
}
