#include "hatari/live.h"
#include "base/error.h"
#include "hatari/capture.h"
#include "hatari/disk.h"
#include "hatari/request.h"
#include "play/bindings.h"
#include "play/controls.h"
#include "play/keepsakes.h"
#include "play/sound.h"
#include "render/timeline.h"

typedef struct {
    const PlayRequest *request;
    Viewer *viewer;
    LiveTimeline *timeline;
    Controls *controls;
    Sound sound;
    InputScript *script; /* the request's, and all that the player has done */
    GPtrArray *disks;    /* that drive A goes through */
    guint next_disk;
    char *new_disk; /* for the next frame */
    bool started, arrived;
    bool wants_snapshot, saving;
    bool commanding; /* right Alt is down */
    int64_t steps;   /* frames to go on by while paused */
    GError *idle_error;
} Session;

static bool find_moment(void *context, double fraction, Moment *moment,
                        G_GNUC_UNUSED GError **error) {
    const Session *session = context;
    *moment = live_timeline_moment(session->timeline, fraction);
    return true;
}

static void insert_disk(Session *session, const char *path) {
    g_autoptr(GError) error = NULL;
    if (!disk_check(path, &error)) {
        report_notice(&session->viewer->reporter, "%s", error->message);
        return;
    }
    g_free(session->new_disk);
    session->new_disk = g_canonicalize_filename(path, NULL);
    g_autofree char *name = g_filename_display_basename(path);
    report_notice(&session->viewer->reporter, "drive A: %s", name);
}

static void take_ask(void *context, Ask ask, int64_t amount) {
    Session *session = context;
    Viewer *viewer = session->viewer;
    if (ask == ASK_STEP) {
        session->steps += amount;
        viewer->woken = true;
    } else if (ask == ASK_SNAPSHOT) {
        session->wants_snapshot = viewer->woken = true;
    } else if (ask == ASK_JOYSTICK_KEYS) {
        viewer_say(viewer, "Arrows and Ctrl are %s",
                   controls_toggle_joystick_keys(session->controls) ? "the joystick" : "ST keys");
    } else if (session->disks->len) {
        insert_disk(session, session->disks->pdata[session->next_disk++ % session->disks->len]);
    } else {
        viewer_say(viewer, "No other disk. Give --swap DISK, or drop one on the window.");
    }
}

/* The window takes back the keyboard and the mouse. */
static void let_go(Session *session) {
    controls_release_all(session->controls);
    SDL_SetRelativeMouseMode(SDL_FALSE);
}

static bool intercept_key(Session *session, const SDL_Event *event) {
    if (event->key.keysym.scancode == SDL_SCANCODE_RALT) {
        session->commanding = event->type == SDL_KEYDOWN;
        return true;
    }
    const bool is_command =
        session->viewer->paused || session->commanding || bindings_reserve(&event->key.keysym);
    /* A key that was down as the game paused must still come up. */
    if (!is_command || event->type == SDL_KEYUP) {
        controls_take(session->controls, event, 0);
    }
    return !is_command;
}

static bool intercept(void *context, const SDL_Event *event) {
    Session *session = context;
    Viewer *viewer = session->viewer;
    const bool may_have_mouse = !viewer->paused && !viewer->inspecting;
    const bool loses_focus =
        event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    if (loses_focus || (SDL_GetRelativeMouseMode() && !may_have_mouse)) {
        let_go(session);
    }
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        return intercept_key(session, event);
    }
    if (SDL_GetRelativeMouseMode() || event->type == SDL_CONTROLLERDEVICEADDED) {
        controls_take(session->controls, event, viewer->pixels_per_window_pixel);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && may_have_mouse) {
        SDL_SetRelativeMouseMode(SDL_TRUE);
        viewer_say(viewer, "The ST has the mouse. F12 frees it.");
    }
    if (event->type == SDL_DROPFILE) {
        insert_disk(session, event->drop.file);
    }
    return false;
}

static bool start_next_frame(Session *session, uint32_t number, Remote *remote, GError **error) {
    g_autoptr(InputScript) events = input_script_new();
    controls_collect(session->controls, number, events);
    if (session->new_disk) {
        input_script_add(events,
                         &(InputEvent){number, .kind = INPUT_DISK, .disk = session->new_disk});
        g_clear_pointer(&session->new_disk, g_free);
    }
    for (guint i = 0; i < events->len; i++) {
        const InputEvent *event = &g_array_index(events, InputEvent, i);
        if (!remote_input(remote, event, error)) {
            return false;
        }
        if (session->request->script_output) {
            input_script_add(session->script, event);
        }
    }
    if (session->wants_snapshot && !session->saving) {
        remote_save_snapshot(remote);
        session->wants_snapshot = false;
        session->saving = true;
    }
    remote_resume(remote);
    return true;
}

/* Holds the frame on show until it is time for the one that has come. */
static bool await_turn(Session *session, uint32_t number, GError **error) {
    Viewer *viewer = session->viewer;
    const uint32_t pause_at = session->request->pause_at;
    if (!session->arrived) {
        pace_stop(&viewer->pace);
        session->arrived = number >= pause_at;
        viewer->paused = session->arrived && pause_at;
        viewer->quit |= session->request->run.stop && *session->request->run.stop;
        return true;
    }
    const bool is_called_for = session->steps || session->wants_snapshot || session->saving;
    if (!(viewer->paused && is_called_for) && !viewer_hold(viewer, error)) {
        return false;
    }
    session->steps -= session->steps > 0;
    viewer->woken = false;
    return true;
}

/* Hatari makes the next frame while this one is drawn. */
static bool show(void *context, const Frame *frame, Remote *remote, GError **error) {
    Session *session = context;
    Viewer *viewer = session->viewer;
    session->started = true;
    if (!await_turn(session, frame->number, error)) {
        return false;
    }
    if (viewer->quit) {
        return true;
    }
    live_timeline_add(session->timeline, frame);
    if (!start_next_frame(session, frame->number + 1, remote, error)) {
        return false;
    }
    if (!session->arrived) {
        return true;
    }
    viewer_begin_frame(viewer, frame, frame->duration_us + sound_drift_us(&session->sound));
    return viewer_update(viewer, error);
}

static void hear(void *context, uint32_t rate, const void *samples, size_t size) {
    Session *session = context;
    if (!session->request->mute) {
        sound_open(&session->sound, rate);
    }
    if (session->arrived && !session->viewer->paused) {
        sound_play(&session->sound, samples, size);
    }
}

static void keep_snapshot(void *context, const char *path) {
    Session *session = context;
    session->saving = false;
    keepsakes_keep_snapshot(session->request, path, &session->viewer->reporter);
}

static bool idle(void *context) {
    Session *session = context;
    Viewer *viewer = session->viewer;
    if (session->idle_error || !viewer_update(viewer, &session->idle_error)) {
        viewer->quit = true;
    }
    /* What woke it is remembered, and the window must go on answering. */
    viewer->woken = false;
    return !viewer->quit;
}

static GPtrArray *list_disks(const PlayRequest *request) {
    GPtrArray *disks = g_ptr_array_new();
    for (const char *const *disk = request->swaps; disk && *disk; disk++) {
        g_ptr_array_add(disks, (char *)*disk);
    }
    if (disks->len && request_disk(&request->run, 0)) {
        g_ptr_array_add(disks, (char *)request_disk(&request->run, 0));
    }
    return disks;
}

static bool run(Session *session, Atlas *atlas, GError **error) {
    const PlayRequest *request = session->request;
    Viewer *viewer = session->viewer;
    const Source source = {
        .live = true, .moment = find_moment, .ask = take_ask, intercept, session};
    const Player player = {atlas, show, hear, keep_snapshot, idle, session};
    HatariRequest live = request->run;
    live.player = &player;
    CaptureTotals captured;
    bool done = viewer_attach(viewer, atlas, &source, error) &&
                hatari_capture(&live, request->stream_output, &viewer->reporter, &captured, error);
    if (request->script_output && session->started) {
        done &= keepsakes_write_script(request, session->script, !done, viewer->terminal,
                                       done ? error : NULL);
    }
    if (done && session->idle_error) {
        g_propagate_error(error, g_steal_pointer(&session->idle_error));
        return false;
    }
    if (done && viewer->pack) {
        pack_name_unmatched(viewer->pack, atlas);
    }
    return done;
}

bool play_live(const PlayRequest *request, const Reporter *reporter, PlayTotals *totals,
               GError **error) {
    if (request->run.adapter == ADAPTER_DEBUGGER) {
        return error_set_usage(error, "--adapter debugger is too slow for live play. `capture` the "
                                      "program with it, and play the stream.");
    }
    if (!hatari_check_request(&request->run, error) || !keepsakes_check(request, error)) {
        return false;
    }
    g_autoptr(InputScript) script = request_script(&request->run, error);
    g_autoptr(Atlas) atlas = atlas_new();
    g_autoptr(Viewer) viewer = script ? viewer_new(request, reporter, error) : NULL;
    if (!viewer) {
        return false;
    }
    g_autoptr(LiveTimeline) timeline = live_timeline_new();
    g_autoptr(GPtrArray) disks = list_disks(request);
    Session session = {
        request, viewer,        timeline, controls_new(), {.reporter = &viewer->reporter},
        script,  .disks = disks};
    const bool done = run(&session, atlas, error);
    *totals = viewer->pace.totals;
    sound_close(&session.sound);
    controls_free(session.controls);
    g_free(session.new_disk);
    g_clear_error(&session.idle_error);
    return done;
}
