#include "play/bindings.h"

#include "picture/rect.h"

enum { SHIFT_FACTOR = 10, SKIP_SECONDS = 5, TYPED_LIMIT = 100000000 };
enum { KEY_COLUMNS = 17, LIST_COLUMNS = 59 };

typedef enum { FOR_BOTH, FOR_LIVE, FOR_STREAM } Scope;

typedef struct {
    SDL_Keycode key;
    Scope scope;
    void (*act)(Viewer *viewer, int64_t amount);
    int32_t amount;
    const char *label, *effect; /* NULL for a key that the line before describes */
} Binding;

static void ask(Viewer *viewer, Ask what, int64_t amount) {
    viewer->source.ask(viewer->source.context, what, amount);
}

static void pass_on(Viewer *viewer, int64_t what) {
    ask(viewer, (Ask)what, 0);
}

static void next_mode(Viewer *viewer, G_GNUC_UNUSED int64_t amount) {
    viewer->mode = (viewer->mode + 1) % MODE_COUNT;
    viewer_say(viewer, "%s", mode_names[viewer->mode]);
}

static void toggle_pause(Viewer *viewer, G_GNUC_UNUSED int64_t amount) {
    const bool is_over = !viewer->source.live && viewer->frame_number == viewer->source.last_frame;
    if (viewer->paused && is_over) {
        ask(viewer, ASK_SEEK, 0);
    }
    viewer_set_paused(viewer, !viewer->paused);
}

static void toggle_keys(Viewer *viewer, G_GNUC_UNUSED int64_t amount) {
    viewer->shows_keys = !viewer->shows_keys;
    if (viewer->source.live) {
        viewer_set_paused(viewer, viewer->shows_keys);
    }
}

static void toggle_fullscreen(Viewer *viewer, G_GNUC_UNUSED int64_t amount) {
    window_toggle_fullscreen(viewer->window);
}

static void quit(Viewer *viewer, G_GNUC_UNUSED int64_t amount) {
    viewer->quit = true;
}

static void step_frames(Viewer *viewer, int64_t amount) {
    viewer_set_paused(viewer, true);
    viewer->shows_keys = false;
    ask(viewer, ASK_STEP, amount);
}

static void skip_seconds(Viewer *viewer, int64_t amount) {
    ask(viewer, ASK_STEP, amount * G_USEC_PER_SEC / MAX(viewer->frame_us, 1));
}

static void seek(Viewer *viewer, int64_t frame) {
    viewer_set_paused(viewer, true);
    ask(viewer, ASK_SEEK, frame);
}

static void seek_typed(Viewer *viewer, G_GNUC_UNUSED int64_t amount) {
    if (viewer->typed) {
        seek(viewer, viewer->typed);
        g_clear_pointer(&viewer->message, g_free);
    }
}

static void toggle_inspector(Viewer *viewer, G_GNUC_UNUSED int64_t amount) {
    viewer->inspecting = !viewer->inspecting;
    viewer->shows_keys = viewer->pinned = false;
    viewer->command = NO_COMMAND;
}

/* Before the first command and after the last comes the whole frame. */
static void step_commands(Viewer *viewer, int64_t amount) {
    const int64_t count = viewer->command_count;
    const int64_t from = viewer->command == NO_COMMAND && amount < 0 ? count : viewer->command;
    viewer->command = from + amount < 0 || from + amount >= count ? NO_COMMAND : from + amount;
    viewer->inspecting = true;
    viewer->shows_keys = false;
    viewer_set_paused(viewer, true);
}

static void close_panels(Viewer *viewer, G_GNUC_UNUSED int64_t amount) {
    if (viewer->shows_keys) {
        toggle_keys(viewer, 0);
    } else if (viewer->inspecting) {
        toggle_inspector(viewer, 0);
    }
}

/* `offset` is that of a bool in the viewer. */
static void toggle(Viewer *viewer, int64_t offset) {
    bool *flag = G_STRUCT_MEMBER_P(viewer, offset);
    *flag = !*flag;
}
#define TOGGLE(member) toggle, offsetof(Viewer, member)

static const Binding bindings[] = {
    {SDLK_F12, FOR_BOTH, toggle_keys, 0, "F12", "These keys"},
    {SDLK_F11, FOR_BOTH, next_mode, 0, "F11, M", "Original, exact, smooth, side by side"},
    {SDLK_m, FOR_BOTH, next_mode, 0, NULL, NULL},
    {SDLK_f, FOR_BOTH, toggle_fullscreen, 0, "F", "Full screen"},
    {SDLK_SPACE, FOR_BOTH, toggle_pause, 0, "Space, P, Pause", "Pause, or go on"},
    {SDLK_p, FOR_BOTH, toggle_pause, 0, NULL, NULL},
    {SDLK_PAUSE, FOR_BOTH, toggle_pause, 0, NULL, NULL},
    {SDLK_RIGHT, FOR_LIVE, step_frames, 1, "Right", "One frame on (with Shift, ten)"},
    {SDLK_LEFT, FOR_STREAM, step_frames, -1, "Left, Right", "One frame back, on (with Shift, ten)"},
    {SDLK_RIGHT, FOR_STREAM, step_frames, 1, NULL, NULL},
    {SDLK_PAGEUP, FOR_STREAM, skip_seconds, -SKIP_SECONDS, "PgUp, PgDn", "Five seconds back, on"},
    {SDLK_PAGEDOWN, FOR_STREAM, skip_seconds, SKIP_SECONDS, NULL, NULL},
    {SDLK_HOME, FOR_STREAM, seek, 0, "Home, End", "The first frame, the last"},
    {SDLK_END, FOR_STREAM, seek, INT32_MAX, NULL, NULL},
    {SDLK_RETURN, FOR_STREAM, seek_typed, 0, "123 Return", "That frame; or drag along the bar"},
    {SDLK_KP_ENTER, FOR_STREAM, seek_typed, 0, NULL, NULL},
    {SDLK_s, FOR_LIVE, pass_on, ASK_SNAPSHOT, "S", "Save a snapshot"},
    {SDLK_d, FOR_LIVE, pass_on, ASK_NEXT_DISK, "D", "Next disk in drive A; or drop one here"},
    {SDLK_j, FOR_LIVE, pass_on, ASK_JOYSTICK_KEYS, "J", "Arrows and Ctrl: joystick or ST keys"},
    {SDLK_i, FOR_BOTH, toggle_inspector, 0, "I", "Inspect: point at a pixel, click to pin it"},
    {SDLK_UP, FOR_BOTH, step_commands, -1, "Up, Down", "One command fewer, more (with Shift, ten)"},
    {SDLK_DOWN, FOR_BOTH, step_commands, 1, NULL, NULL},
    {SDLK_u, FOR_BOTH, TOGGLE(shows_marks), "U", "Mark what no hook explains"},
    {SDLK_c, FOR_BOTH, TOGGLE(look.commands_only), "C", "Leave it out"},
    {SDLK_r, FOR_BOTH, TOGGLE(hides_pack), "R", "Replacement art"},
    {SDLK_x, FOR_BOTH, TOGGLE(look.upscale), "X", "Upscaler"},
    {SDLK_t, FOR_BOTH, TOGGLE(look.interpolate), "T", "Motion between frames"},
    {SDLK_l, FOR_BOTH, TOGGLE(look.scanlines), "L", "Scanlines"},
    {SDLK_a, FOR_BOTH, TOGGLE(look.four_by_three), "A", "4:3, or square pixels"},
    {SDLK_ESCAPE, FOR_BOTH, close_panels, 0, "Esc", "Close this list, or the inspector"},
    {SDLK_q, FOR_BOTH, quit, 0, "Q", "Quit"},
};

static bool applies(const Binding *binding, bool live) {
    return binding->scope != (live ? FOR_STREAM : FOR_LIVE);
}

bool bindings_reserve(const SDL_Keysym *key) {
    return key->sym == SDLK_F11 || key->sym == SDLK_F12 || key->sym == SDLK_PAUSE;
}

/* By place, since some layouts need Shift for digits. Both rows run from 1 to 9, then 0. */
static bool type_digit(Viewer *viewer, SDL_Scancode key) {
    const SDL_Scancode one = key >= SDL_SCANCODE_KP_1 ? SDL_SCANCODE_KP_1 : SDL_SCANCODE_1;
    if (viewer->source.live || key < one || key > one + 9) {
        return false;
    }
    viewer->typed = viewer->typed % TYPED_LIMIT * 10 + (key - one + 1) % 10;
    viewer_say(viewer, "Go to frame %u", viewer->typed);
    return true;
}

static void take_key(Viewer *viewer, const SDL_KeyboardEvent *event) {
    if (type_digit(viewer, event->keysym.scancode)) {
        return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(bindings); i++) {
        const Binding *binding = &bindings[i];
        const bool is_step = binding->act == step_frames || binding->act == step_commands ||
                             binding->act == skip_seconds;
        if (binding->key == event->keysym.sym && applies(binding, viewer->source.live) &&
            (is_step || !event->repeat)) {
            const int64_t factor = is_step && event->keysym.mod & KMOD_SHIFT ? SHIFT_FACTOR : 1;
            binding->act(viewer, binding->amount * factor);
            viewer->typed = 0;
            viewer->dirty = true;
        }
    }
}

static void point_at(Viewer *viewer, int x, int y) {
    viewer->pointer = window_pixel(viewer->window, x, y);
    viewer->dirty |= viewer->inspecting;
    viewer_show_status(viewer);
    if (viewer->scrubbing && viewer->seek_bar.width > 1) {
        const Source *source = &viewer->source;
        const int64_t frames = source->last_frame - source->first_frame;
        const int64_t along = viewer->pointer.x - viewer->seek_bar.x;
        seek(viewer, source->first_frame + along * frames / (viewer->seek_bar.width - 1));
    }
}

static void click(Viewer *viewer, int x, int y) {
    const SDL_Point place = window_pixel(viewer->window, x, y);
    viewer->scrubbing = rect_contains(viewer->seek_bar, (Rect){place.x, place.y, 1, 1});
    if (!viewer->scrubbing && viewer->inspecting) {
        viewer->pinned = !viewer->pinned;
    } else if (!viewer->scrubbing && !viewer->source.live) {
        toggle_pause(viewer, 0);
    }
    point_at(viewer, x, y);
}

void bindings_take(Viewer *viewer, const SDL_Event *event) {
    if (event->type == SDL_QUIT) {
        viewer->quit = true;
    } else if (event->type == SDL_WINDOWEVENT) {
        viewer->dirty = true;
    } else if (event->type == SDL_KEYDOWN) {
        take_key(viewer, &event->key);
    } else if (event->type == SDL_MOUSEMOTION) {
        point_at(viewer, event->motion.x, event->motion.y);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT) {
        click(viewer, event->button.x, event->button.y);
    } else if (event->type == SDL_MOUSEBUTTONUP) {
        viewer->scrubbing = false;
    }
}

Panel bindings_panel(bool live) {
    static const char *const for_game[][2] = {
        {"Arrows, Ctrl", "Joystick and fire; so is a gamepad"},
        {"Click", "Give the ST the mouse, until a pause"},
        {"PgUp, PgDn", "The ST's Help and Undo"},
    };
    int32_t rows = live ? G_N_ELEMENTS(for_game) + 3 : 0;
    for (size_t i = 0; i < G_N_ELEMENTS(bindings); i++) {
        rows += bindings[i].label && applies(&bindings[i], live);
    }
    Panel panel = panel_new(LIST_COLUMNS, rows);
    if (live) {
        panel_print(&panel, INK_DIM, "In the game");
        for (size_t i = 0; i < G_N_ELEMENTS(for_game); i++) {
            panel_put(&panel, KEY_COLUMNS, INK_PLAIN, for_game[i][1]);
            panel_print(&panel, INK_BRIGHT, "%s", for_game[i][0]);
        }
        panel.row++;
        panel_print(&panel, INK_DIM, "While paused, or with right Alt; F11, F12 and Pause always");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(bindings); i++) {
        if (bindings[i].label && applies(&bindings[i], live)) {
            panel_put(&panel, KEY_COLUMNS, INK_PLAIN, bindings[i].effect);
            panel_print(&panel, INK_BRIGHT, "%s", bindings[i].label);
        }
    }
    return panel;
}
