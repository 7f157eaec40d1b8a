#include "play/viewer.h"

#include "play/bindings.h"
#include "play/stage.h"

enum { MESSAGE_US = 3 * G_USEC_PER_SEC, LONGEST_WAIT_US = 50000 };

const char *const mode_names[MODE_COUNT] = {"original", "exact", "smooth", "side-by-side"};

void viewer_say(Viewer *viewer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_free(viewer->message);
    viewer->message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    viewer->message_until = g_get_monotonic_time() + MESSAGE_US;
    viewer->dirty = true;
}

void viewer_show_status(Viewer *viewer) {
    viewer->dirty |= viewer->paused && !viewer->status_until;
    viewer->status_until = g_get_monotonic_time() + MESSAGE_US;
}

static void pass_notice(void *context, const char *message) {
    Viewer *viewer = context;
    report_notice(viewer->terminal, "%s", message);
    viewer_say(viewer, "%s", message);
}

Viewer *viewer_new(const PlayRequest *request, const Reporter *reporter, GError **error) {
    g_autoptr(Viewer) viewer = g_new(Viewer, 1);
    *viewer = (Viewer){request,
                       reporter,
                       {.notice = pass_notice, .context = viewer},
                       .look = request->look,
                       .mode = request->mode,
                       .command = NO_COMMAND,
                       .pointer = {-1, -1},
                       .pixel = {-1, -1}};
    viewer_say(viewer, "F12 shows the keys");
    if (request->look.pack_folder) {
        viewer->pack = pack_open(request->look.pack_folder, &viewer->reporter, error);
        if (!viewer->pack) {
            return NULL;
        }
    }
    viewer->window = window_open(request->width, request->height, request->fullscreen, error);
    if (!viewer->window) {
        return NULL;
    }
    viewer->overlay = overlay_new();
    return g_steal_pointer(&viewer);
}

bool viewer_attach(Viewer *viewer, const Atlas *atlas, const Source *source, GError **error) {
    viewer->atlas = atlas;
    viewer->source = *source;
    viewer->renderer = renderer_new(atlas, error);
    if (viewer->renderer) {
        renderer_warm_up(viewer->renderer);
    }
    return viewer->renderer;
}

void viewer_free(Viewer *viewer) {
    g_clear_pointer(&viewer->renderer, renderer_free);
    g_clear_pointer(&viewer->overlay, overlay_free);
    g_clear_pointer(&viewer->window, window_close);
    g_clear_pointer(&viewer->pack, pack_free);
    g_free(viewer->message);
    g_free(viewer);
}

void viewer_set_paused(Viewer *viewer, bool paused) {
    viewer->paused = paused;
    viewer_show_status(viewer);
    viewer->dirty = true;
    if (paused) {
        pace_stop(&viewer->pace);
    } else {
        viewer->command = NO_COMMAND;
        viewer->shows_keys = false;
    }
}

void viewer_begin_frame(Viewer *viewer, const Frame *frame, gint64 duration_us) {
    viewer->frame_number = frame->number;
    viewer->frame_us = MAX(frame->duration_us, 1);
    viewer->command_count = frame->commands->len;
    viewer_show_status(viewer);
    pace_begin_frame(&viewer->pace, duration_us, g_get_monotonic_time());
    /* The first picture takes long, as the window opens and shaders are compiled. */
    if (viewer->paused || !viewer->pace.drawn_at) {
        pace_stop(&viewer->pace);
    }
    viewer->command = NO_COMMAND;
    viewer->dirty = true;
}

static void take_events(Viewer *viewer) {
    const Source *source = &viewer->source;
    /* What follows a step or a seek is meant for the frame that it leads to. */
    for (SDL_Event event; !viewer->woken && SDL_PollEvent(&event);) {
        if (!source->intercept || !source->intercept(source->context, &event)) {
            bindings_take(viewer, &event);
        }
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            SDL_free(event.drop.file);
        }
    }
    const volatile sig_atomic_t *stop = viewer->request->run.stop;
    viewer->quit |= stop && *stop;
}

/* While objects move on a display that is faster than the machine, pictures go by the display's
 * clock. Otherwise there is one for each change. */
static gint64 next_draw(const Viewer *viewer) {
    const gint64 refresh = window_refresh_us(viewer->window);
    if (viewer->moving && !viewer->paused && refresh && refresh < viewer->frame_us) {
        /* A little early, so that waiting for the display is what sets the rate. */
        return viewer->draw_began + refresh - refresh / 8;
    }
    return viewer->dirty ? 0 : G_MAXINT64;
}

bool viewer_update(Viewer *viewer, GError **error) {
    take_events(viewer);
    viewer->dirty |= viewer->pack && pack_poll(viewer->pack);
    const gint64 now = g_get_monotonic_time();
    if (viewer->message && now > viewer->message_until) {
        g_clear_pointer(&viewer->message, g_free);
        viewer->dirty = true;
    }
    if (viewer->status_until && now > viewer->status_until) {
        viewer->status_until = 0;
        viewer->dirty = true;
    }
    const bool has_frame = viewer->frame_us;
    if (!has_frame || viewer->quit || now < next_draw(viewer) ||
        pace_should_skip(&viewer->pace, now)) {
        return true;
    }
    viewer->dirty = false;
    viewer->draw_began = now;
    if (!stage_draw(viewer, pace_fraction(&viewer->pace, now), error)) {
        return false;
    }
    pace_note_drawn(&viewer->pace, g_get_monotonic_time());
    return true;
}

bool viewer_hold(Viewer *viewer, GError **error) {
    while (viewer_update(viewer, error)) {
        const gint64 now = g_get_monotonic_time();
        const gint64 end = viewer->paused ? G_MAXINT64 : viewer->pace.end;
        if (viewer->quit || viewer->woken || now >= end) {
            viewer->woken = false;
            return true;
        }
        const gint64 wait = CLAMP(MIN(end, next_draw(viewer)) - now, 0, LONGEST_WAIT_US);
        SDL_WaitEventTimeout(NULL, (int)((wait + 999) / 1000));
    }
    return false;
}
