#include "render/timeline.h"

#include "render/repeats.h"

/* Enough for a hold before a frame and one after it, so that playing on reads each frame once. */
enum { SLOT_COUNT = 2 * HOLD_LIMIT + 2 };

typedef struct {
    Frame frame;
    bool filled;
} Slot;

struct Timeline {
    StreamReader *reader;
    Slot slots[SLOT_COUNT];
};

struct LiveTimeline {
    Frame newest, last_pose;
    uint32_t age;       /* frames that have come since the newest pose did */
    uint32_t last_hold; /* frames that showed the pose before it; 0 if there is none to come from */
};

Timeline *timeline_new(StreamReader *reader) {
    Timeline *timeline = g_new0(Timeline, 1);
    timeline->reader = reader;
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        frame_init(&timeline->slots[i].frame);
    }
    return timeline;
}

void timeline_free(Timeline *timeline) {
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        frame_clear(&timeline->slots[i].frame);
    }
    g_free(timeline);
}

static const Frame *fetch(Timeline *timeline, uint32_t number, GError **error) {
    Slot *slot = &timeline->slots[number % SLOT_COUNT];
    if (!slot->filled || slot->frame.number != number) {
        slot->filled = stream_read_frame(timeline->reader, number, &slot->frame, error);
    }
    return slot->filled ? &slot->frame : NULL;
}

/* Counts the frames in one direction, up to HOLD_LIMIT, that hold the pose of `frame`. `beyond`
 * gets the first that does not, or NULL. */
static uint32_t count_held(Timeline *timeline, const Frame *frame, int64_t direction,
                           const Frame **beyond) {
    const StreamSummary *summary = stream_summary(timeline->reader);
    uint32_t held = 0;
    for (; held < HOLD_LIMIT; held++) {
        const int64_t number = frame->number + direction * (held + 1);
        const bool inside = number >= summary->first_frame && number <= summary->last_frame;
        *beyond = inside ? fetch(timeline, (uint32_t)number, NULL) : NULL;
        if (!*beyond || !motion_same_pose(frame, *beyond)) {
            return held;
        }
    }
    *beyond = NULL;
    return held;
}

bool timeline_moment(Timeline *timeline, uint32_t number, double fraction, Moment *moment,
                     GError **error) {
    *moment = (Moment){.frame = fetch(timeline, number, error)};
    if (!moment->frame) {
        return false;
    }
    const Frame *previous = NULL;
    const Frame *next = NULL;
    const uint32_t before = count_held(timeline, moment->frame, -1, &previous);
    const uint32_t hold = before + 1 + count_held(timeline, moment->frame, 1, &next);
    if (next && hold <= HOLD_LIMIT) {
        moment->other = next;
        moment->share = (before + CLAMP(fraction, 0, 1)) / hold;
    }
    return true;
}

LiveTimeline *live_timeline_new(void) {
    LiveTimeline *live = g_new0(LiveTimeline, 1);
    frame_init(&live->newest);
    frame_init(&live->last_pose);
    return live;
}

void live_timeline_free(LiveTimeline *live) {
    frame_clear(&live->newest);
    frame_clear(&live->last_pose);
    g_free(live);
}

void live_timeline_add(LiveTimeline *live, const Frame *frame) {
    const bool started = live->newest.picture.pixels != NULL;
    if (started && motion_same_pose(&live->newest, frame)) {
        live->age = MIN(live->age + 1, HOLD_LIMIT);
    } else {
        const Frame spare = live->last_pose;
        live->last_pose = live->newest;
        live->newest = spare;
        live->last_hold = started && live->age < HOLD_LIMIT ? live->age + 1 : 0;
        live->age = 0;
    }
    live->newest.number = frame->number;
    live->newest.duration_us = frame->duration_us;
    repeats_palette(&live->newest, frame);
    repeats_drawing(&live->newest, frame);
}

Moment live_timeline_moment(const LiveTimeline *live, double fraction) {
    const double travelled = live->age + CLAMP(fraction, 0, 1);
    return travelled < live->last_hold
               ? (Moment){&live->newest, &live->last_pose, 1 - travelled / live->last_hold}
               : (Moment){.frame = &live->newest};
}
