/* What live play and streams share: the window, how it shows frames, and the keys that change that.
 *
 *     viewer = viewer_new(request, reporter, error)
 *     viewer_attach(viewer, atlas, &source, error)
 *     for each frame:  viewer_begin_frame(viewer, frame, duration);  viewer_hold(viewer, error)
 */
#pragma once

#include "play/pace.h"
#include "play/play.h"
#include "play/window.h"
#include "render/overlay.h"

/* What only the source of the frames can do. Those of the other kind of source are not asked. */
typedef enum {
    ASK_STEP, /* by `amount` frames */
    ASK_SEEK, /* to frame `amount` */
    ASK_SNAPSHOT,
    ASK_NEXT_DISK,
    ASK_JOYSTICK_KEYS,
} Ask;

typedef struct {
    bool live;
    uint32_t first_frame, last_frame; /* of a stream */
    /* The frame on show, `fraction` of the way through it. */
    bool (*moment)(void *context, double fraction, Moment *moment, GError **error);
    void (*ask)(void *context, Ask ask, int64_t amount);
    /* Sees each event before the viewer, and returns whether it has used it. May be NULL. */
    bool (*intercept)(void *context, const SDL_Event *event);
    void *context;
} Source;

/* No command is chosen, so all are drawn. */
enum { NO_COMMAND = -1 };

typedef struct {
    const PlayRequest *request;
    const Reporter *terminal;
    Reporter reporter; /* its notices show in the window too */
    SDL_Window *window;
    Overlay *overlay;
    Renderer *renderer;
    Pack *pack;
    const Atlas *atlas;
    Source source;
    Pace pace;

    Look look;
    Mode mode;
    bool paused, quit;
    bool woken; /* the source has something to do, paused or not */
    bool dirty;
    bool shows_keys, shows_marks, hides_pack, inspecting, scrubbing;
    int64_t command;   /* the last one to draw, or NO_COMMAND */
    SDL_Point pointer; /* in the window's pixels */
    bool pinned;       /* the inspector stays on `pixel` */
    SDL_Point pixel;   /* in the picture; x is -1 for none */
    uint32_t typed;    /* a frame number on its way */
    char *message;
    gint64 message_until;
    gint64 status_until; /* 0 once the status bar has made way for the picture */
    uint32_t frame_number, frame_us, command_count;

    /* As last drawn. */
    gint64 draw_began;
    bool moving;
    double pixels_per_window_pixel;
    Rect seek_bar;
} Viewer;

Viewer *viewer_new(const PlayRequest *request, const Reporter *reporter, GError **error);
void viewer_free(Viewer *viewer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Viewer, viewer_free)

/* The atlas must outlive the viewer. */
bool viewer_attach(Viewer *viewer, const Atlas *atlas, const Source *source, GError **error);

/* The source has moved on to another frame. */
void viewer_begin_frame(Viewer *viewer, const Frame *frame, gint64 duration_us);

/* Takes the events that have come, and draws if that is due. It does not wait. */
bool viewer_update(Viewer *viewer, GError **error);

/* Updates until the frame's time is over and nothing is paused, or until `woken` or `quit`. */
bool viewer_hold(Viewer *viewer, GError **error);

void viewer_set_paused(Viewer *viewer, bool paused);

/* Shows the status bar for a few seconds, if paused. */
void viewer_show_status(Viewer *viewer);

/* Shows a line for a few seconds. */
void viewer_say(Viewer *viewer, const char *format, ...) G_GNUC_PRINTF(2, 3);
