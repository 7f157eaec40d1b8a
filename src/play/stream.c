#include "play/viewer.h"
#include "render/timeline.h"

typedef struct {
    Viewer *viewer;
    Timeline *timeline;
    uint32_t number; /* on show */
    int64_t wanted;  /* next; it may be outside the stream */
} Playback;

static bool find_moment(void *context, double fraction, Moment *moment, GError **error) {
    const Playback *playback = context;
    return timeline_moment(playback->timeline, playback->number, fraction, moment, error);
}

static void take_ask(void *context, Ask ask, int64_t amount) {
    Playback *playback = context;
    playback->wanted = ask == ASK_STEP ? playback->number + amount : amount;
    playback->viewer->woken = true;
    pace_stop(&playback->viewer->pace);
}

/* Damaged frames are passed over in the direction of travel. Fails if none is left that way. */
static bool go_to_wanted(Playback *playback, GError **error) {
    Viewer *viewer = playback->viewer;
    const int64_t first = viewer->source.first_frame;
    const int64_t last = viewer->source.last_frame;
    int64_t number = CLAMP(playback->wanted, first, last);
    const int64_t direction = number < playback->number && number > first ? -1 : 1;
    g_autoptr(GError) damage = NULL;
    Moment moment;
    while (!timeline_moment(playback->timeline, (uint32_t)number, 0, &moment,
                            damage ? NULL : &damage)) {
        number += direction;
        if (number < first || number > last) {
            g_propagate_error(error, g_steal_pointer(&damage));
            return false;
        }
    }
    if (damage) {
        report_notice(&viewer->reporter, "%s", damage->message);
        pace_stop(&viewer->pace);
    }
    playback->number = (uint32_t)number;
    playback->wanted = number + 1;
    viewer_begin_frame(viewer, moment.frame, moment.frame->duration_us);
    return true;
}

static bool run(Playback *playback, GError **error) {
    Viewer *viewer = playback->viewer;
    const uint32_t limit = viewer->request->run.frames;
    if (!go_to_wanted(playback, error)) {
        return false;
    }
    for (uint32_t shown = 1; viewer_hold(viewer, error); shown++) {
        if (viewer->quit || shown == limit) {
            return true;
        }
        bool is_over =
            playback->wanted > playback->number && playback->number == viewer->source.last_frame;
        g_autoptr(GError) damage = NULL;
        if (!is_over && !go_to_wanted(playback, &damage)) {
            report_notice(&viewer->reporter, "%s", damage->message);
            is_over = true;
        }
        if (is_over && limit) {
            return true;
        }
        if (is_over) {
            viewer_set_paused(viewer, true);
        }
    }
    return false;
}

bool play_stream(const PlayRequest *request, const Reporter *reporter, PlayTotals *totals,
                 GError **error) {
    g_autoptr(StreamReader) reader = stream_open(request->run.program, reporter, error);
    FrameRange range = {.first = request->pause_at, .has_first = request->pause_at};
    if (!reader || !stream_resolve_range(reader, &range, error)) {
        return false;
    }
    g_autoptr(Viewer) viewer = viewer_new(request, reporter, error);
    if (!viewer || (viewer->pack && !pack_fit_stream(viewer->pack, reader, error))) {
        return false;
    }
    g_autoptr(Timeline) timeline = timeline_new(reader);
    Playback playback = {viewer, timeline, .wanted = range.first};
    const Source source = {.first_frame = stream_summary(reader)->first_frame,
                           .last_frame = range.last,
                           .moment = find_moment,
                           .ask = take_ask,
                           .context = &playback};
    viewer->paused = request->pause_at;
    const bool done =
        viewer_attach(viewer, stream_atlas(reader), &source, error) && run(&playback, error);
    *totals = viewer->pace.totals;
    return done;
}
