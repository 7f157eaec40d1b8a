#include "play/window.h"

#include "base/error.h"

enum { ST_WIDTH = 320, ST_HEIGHT = 200, TITLE_BAR = 60 };

static bool start_video(GError **error) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Spriteloom");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    /* With no display, SDL settles for a driver that shows nothing, and Wayland's complains. */
    const bool may_have_display = g_getenv("DISPLAY") || g_getenv("WAYLAND_DISPLAY") ||
                                  g_getenv("XDG_RUNTIME_DIR") || g_getenv("SDL_VIDEODRIVER");
    if (!may_have_display || SDL_Init(SDL_INIT_VIDEO) != 0 ||
        g_str_equal(SDL_GetCurrentVideoDriver(), "offscreen") ||
        g_str_equal(SDL_GetCurrentVideoDriver(), "dummy")) {
        return error_set(error, "there is no display to open a window on. Check DISPLAY or "
                                "WAYLAND_DISPLAY, or use `capture` and `render`, which need none.");
    }
    SDL_StopTextInput();
    return true;
}

/* The largest whole multiple of the ST's picture that leaves a margin. */
static Rect default_size(void) {
    SDL_Rect room = {0};
    SDL_GetDisplayUsableBounds(0, &room);
    const int scale = MAX(1, MIN(room.w / ST_WIDTH, (room.h - TITLE_BAR) / ST_HEIGHT) * 4 / 5);
    return (Rect){0, 0, ST_WIDTH * scale, ST_HEIGHT * scale};
}

SDL_Window *window_open(uint32_t width, uint32_t height, bool fullscreen, GError **error) {
    if (!start_video(error)) {
        SDL_Quit();
        return NULL;
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    const Rect size = width ? (Rect){0, 0, (int32_t)width, (int32_t)height} : default_size();
    const Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIDDEN |
                         SDL_WINDOW_ALLOW_HIGHDPI |
                         (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_Window *window = SDL_CreateWindow("Spriteloom", SDL_WINDOWPOS_CENTERED,
                                          SDL_WINDOWPOS_CENTERED, size.width, size.height, flags);
    if (!window || !SDL_GL_CreateContext(window)) {
        error_set(error,
                  "cannot open an OpenGL 3.3 window: %s. Install the driver of your GPU, or "
                  "Mesa's, which needs none (Debian: libgl1 libgl1-mesa-dri).",
                  SDL_GetError());
        SDL_Quit();
        return NULL;
    }
    SDL_GL_SetSwapInterval(1);
    return window;
}

void window_close(SDL_Window *window) {
    SDL_GL_DeleteContext(SDL_GL_GetCurrentContext());
    SDL_DestroyWindow(window);
    /* The display stays open, since Mesa leaks when it is unloaded. */
}

Rect window_bounds(SDL_Window *window) {
    int width = 0;
    int height = 0;
    SDL_GL_GetDrawableSize(window, &width, &height);
    return (Rect){0, 0, MAX(width, 1), MAX(height, 1)};
}

SDL_Point window_pixel(SDL_Window *window, int x, int y) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window, &width, &height);
    const Rect bounds = window_bounds(window);
    return (SDL_Point){x * bounds.width / MAX(width, 1), y * bounds.height / MAX(height, 1)};
}

void window_toggle_fullscreen(SDL_Window *window) {
    const bool is_full = SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

gint64 window_refresh_us(SDL_Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window), &mode);
    return mode.refresh_rate > 0 ? G_USEC_PER_SEC / mode.refresh_rate : 0;
}
