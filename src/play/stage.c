#include "play/stage.h"

#include "picture/rect.h"
#include "play/bindings.h"
#include "play/inspector.h"

/* Text grows by one for every so many pixels of the window. */
enum { STATUS_SCALE_HEIGHT = 400, INSPECTOR_SCALE_WIDTH = 900, INSPECTOR_SCALE_HEIGHT = 500 };
enum { PICTURE_LIMIT = 2, MARK_ALPHA = 0xc0, SEEK_BAR_HEIGHT = 4 };

typedef struct {
    Viewer *viewer;
    const Frame *frame;
    Rect window;
    Rect room; /* what the inspector leaves */
    Rect places[PICTURE_LIMIT];
    size_t count;
} Stage;

static int32_t inspector_scale(Rect window) {
    return MAX(1,
               MIN(window.width / INSPECTOR_SCALE_WIDTH, window.height / INSPECTOR_SCALE_HEIGHT));
}

static int32_t status_scale(const Stage *stage) {
    return MAX(1, stage->window.height / STATUS_SCALE_HEIGHT);
}

static void lay_out(Stage *stage) {
    const Viewer *viewer = stage->viewer;
    stage->room = stage->window;
    if (viewer->inspecting) {
        const int32_t panel = INSPECTOR_COLUMNS * CELL_WIDTH + 2 * PANEL_MARGIN;
        stage->room.width -= MIN(panel * inspector_scale(stage->window), stage->room.width / 2);
    }
    stage->count = viewer->mode == MODE_SIDE_BY_SIDE ? 2 : 1;
    Rect share = stage->room;
    if (viewer->inspecting) {
        const int32_t status = (CELL_WIDTH + 2 * PANEL_MARGIN) * status_scale(stage);
        share.height = MAX(1, share.height - status);
    }
    share.width = MAX(1, share.width / (int32_t)stage->count);
    for (size_t i = 0; i < stage->count; i++, share.x += share.width) {
        stage->places[i] = look_fit(&viewer->look, &stage->frame->picture, share);
    }
}

static bool draw_picture(const Stage *stage, const Moment *moment, size_t index, GError **error) {
    const Viewer *viewer = stage->viewer;
    const Rect place = stage->places[index];
    View view = {.width = MIN((uint32_t)place.width, VIEW_SIDE_LIMIT),
                 .height = MIN((uint32_t)place.height, VIEW_SIDE_LIMIT)};
    const bool is_original = viewer->mode == MODE_ORIGINAL || index + 1 < stage->count;
    if (!is_original) {
        view = look_view(&viewer->look, viewer->hides_pack ? NULL : viewer->pack, view.width,
                         view.height);
        view.smooth = viewer->mode != MODE_EXACT;
    }
    /* One stretch, into the window, is half the work of two. */
    if (!view.smooth && !view.scanlines) {
        view.width = moment->frame->picture.width;
        view.height = moment->frame->picture.height;
    }
    /* Side by side, the original stays whole to compare with. */
    view.limited = viewer->command != NO_COMMAND && index + 1 == stage->count;
    view.command_limit = (uint32_t)(viewer->command + 1);
    if (!renderer_draw_moment(viewer->renderer, moment, &view, error)) {
        return false;
    }
    renderer_present(viewer->renderer, 0, (uint32_t)stage->window.height, place);
    return true;
}

/* Returns how many pixels it has marked. */
static uint32_t draw_marks(const Stage *stage) {
    const IndexedPicture *picture = &stage->frame->picture;
    g_auto(Unexplained) found = unexplained_find(stage->frame, stage->viewer->atlas);
    g_auto(ColorPicture) marks = {picture->width, picture->height,
                                  g_new0(Color, (size_t)picture->width * picture->height)};
    Color ink = INK_MARK;
    ink.alpha = MARK_ALPHA;
    for (guint i = 0; i < found.runs->len; i++) {
        const Rect run = g_array_index(found.runs, Rect, i);
        for (int32_t x = run.x; x < run.x + run.width; x++) {
            marks.pixels[run.y * (int32_t)marks.width + x] = ink;
        }
    }
    overlay_draw(stage->viewer->overlay, &marks, stage->places[stage->count - 1]);
    return found.count;
}

/* `area` is in the picture's pixels, and the line goes just outside it. */
static void draw_outline(const Stage *stage, Rect area, Color ink) {
    const int32_t width = (int32_t)stage->frame->picture.width;
    const int32_t height = (int32_t)stage->frame->picture.height;
    area = rect_intersect(area, (Rect){0, 0, width, height});
    for (size_t i = 0; i < stage->count && !rect_is_empty(area); i++) {
        const Rect place = stage->places[i];
        const int32_t left = place.x + area.x * place.width / width - 1;
        const int32_t right = place.x + (area.x + area.width) * place.width / width;
        const int32_t top = place.y + area.y * place.height / height - 1;
        const int32_t bottom = place.y + (area.y + area.height) * place.height / height;
        const Rect sides[] = {{left, top, right - left, 1},
                              {left, bottom, right - left + 1, 1},
                              {left, top, 1, bottom - top},
                              {right, top, 1, bottom - top}};
        for (size_t side = 0; side < G_N_ELEMENTS(sides); side++) {
            overlay_fill(stage->viewer->overlay, ink, sides[side]);
        }
    }
}

static void outline_command(const Stage *stage, int64_t index, Color ink) {
    const Command *command = &g_array_index(stage->frame->commands, Command, index);
    draw_outline(stage, rect_intersect(command->area, command->clip), ink);
}

/* Returns whether the viewer's pixel is in the picture. */
static bool follow_pointer(const Stage *stage) {
    Viewer *viewer = stage->viewer;
    const SDL_Point pointer = viewer->pointer;
    const int32_t width = (int32_t)stage->frame->picture.width;
    const int32_t height = (int32_t)stage->frame->picture.height;
    for (size_t i = 0; i < stage->count && (!viewer->pinned || viewer->pixel.x < 0); i++) {
        const Rect place = stage->places[i];
        if (rect_contains(place, (Rect){pointer.x, pointer.y, 1, 1})) {
            viewer->pixel = (SDL_Point){(pointer.x - place.x) * width / place.width,
                                        (pointer.y - place.y) * height / place.height};
        }
    }
    return rect_contains((Rect){0, 0, width, height},
                         (Rect){viewer->pixel.x, viewer->pixel.y, 1, 1});
}

static Rect draw_panel(const Stage *stage, const Panel *panel, int32_t x, int32_t y,
                       int32_t scale) {
    Rect place = rect_scale(picture_bounds(&panel->picture), scale);
    place.x = x;
    place.y = y;
    overlay_draw(stage->viewer->overlay, &panel->picture, place);
    return place;
}

static void draw_inspector(const Stage *stage) {
    const Viewer *viewer = stage->viewer;
    const bool whole = viewer->command == NO_COMMAND;
    const bool has_pixel = follow_pointer(stage);
    g_auto(PixelHistory) pixel = {0};
    if (has_pixel) {
        pixel = pixel_history(stage->frame, viewer->atlas,
                              whole ? UINT32_MAX : (uint32_t)viewer->command + 1, viewer->pixel.x,
                              viewer->pixel.y);
        const Touch *top = pixel_history_top(&pixel);
        if (top) {
            outline_command(stage, top->command, INK_PLAIN);
        }
        draw_outline(stage, (Rect){pixel.x, pixel.y, 1, 1}, viewer->pinned ? INK_MARK : INK_PLAIN);
    }
    if (!whole) {
        outline_command(stage, viewer->command, INK_BRIGHT);
    }
    const int32_t scale = inspector_scale(stage->window);
    g_auto(Panel) panel =
        inspector_panel(stage->frame, viewer->atlas, viewer->command, has_pixel ? &pixel : NULL,
                        panel_rows_in(stage->window.height / scale));
    overlay_fill(viewer->overlay, PAPER,
                 (Rect){stage->room.width, 0, stage->window.width - stage->room.width,
                        stage->window.height});
    draw_panel(stage, &panel, stage->room.width, 0, scale);
}

/* In a box of its own size, wrapped to the room. Returns the height that it took. */
static int32_t draw_message(const Stage *stage, const char *text, Color ink, int32_t y) {
    const int32_t scale = status_scale(stage);
    const int32_t length = MAX(1, (int32_t)g_utf8_strlen(text, -1));
    const int32_t columns = MIN(length, panel_columns_in(stage->room.width / scale));
    g_auto(Panel) panel = panel_new(columns, (length + columns - 1) / columns);
    while (panel.row < panel.rows) {
        panel_print(&panel, ink, "%s", g_utf8_offset_to_pointer(text, panel.row * columns));
    }
    return draw_panel(stage, &panel, 0, y, scale).height;
}

static char *describe_state(const Viewer *viewer) {
    GString *text = g_string_new(mode_names[viewer->mode]);
    if (viewer->paused) {
        g_string_append_printf(text, ", paused at frame %u", viewer->frame_number);
    }
    if (viewer->command != NO_COMMAND) {
        g_string_append_printf(text, ", command %d", (int)viewer->command);
    }
    return g_string_free(text, false);
}

static void draw_status(const Stage *stage, const char *state) {
    Viewer *viewer = stage->viewer;
    const Source *source = &viewer->source;
    const int32_t scale = status_scale(stage);
    g_auto(Panel) panel = panel_new(panel_columns_in(stage->room.width / scale), 1);
    panel_print(&panel, INK_PLAIN, "%s", state);
    const int32_t height = (int32_t)panel.picture.height * scale;
    const Rect bar = {0, stage->room.height - height, stage->room.width, height};
    overlay_fill(viewer->overlay, PAPER, bar);
    draw_panel(stage, &panel, 0, bar.y, scale);
    if (!source->live) {
        const int64_t done = viewer->frame_number - source->first_frame;
        Rect line = {0, bar.y, bar.width, SEEK_BAR_HEIGHT * scale};
        overlay_fill(viewer->overlay, INK_DIM, line);
        line.width = (int32_t)(done * bar.width / MAX(source->last_frame - source->first_frame, 1));
        overlay_fill(viewer->overlay, INK_BRIGHT, line);
        viewer->seek_bar = bar;
    }
}

static void draw_keys(const Stage *stage) {
    g_auto(Panel) panel = bindings_panel(stage->viewer->source.live);
    const Rect size = picture_bounds(&panel.picture);
    const Rect window = stage->window;
    const int32_t scale = MAX(1, MIN(window.width / size.width, window.height / size.height));
    draw_panel(stage, &panel, MAX(0, window.width - size.width * scale) / 2,
               MAX(0, window.height - size.height * scale) / 2, scale);
}

static void draw_overlays(const Stage *stage, const char *state) {
    Viewer *viewer = stage->viewer;
    int32_t y = 0;
    if (viewer->shows_marks) {
        g_autofree char *text = g_strdup_printf("%u pixels unexplained", draw_marks(stage));
        y += draw_message(stage, text, INK_MARK, y);
    }
    if (viewer->inspecting) {
        draw_inspector(stage);
    }
    if (!viewer->paused) {
        viewer->seek_bar = (Rect){0};
    } else if (viewer->status_until || viewer->inspecting) {
        draw_status(stage, state);
    }
    if (viewer->shows_keys) {
        draw_keys(stage);
    }
    if (viewer->message) {
        g_autofree char *text = g_utf8_make_valid(viewer->message, -1);
        draw_message(stage, text, INK_BRIGHT, y);
    }
}

static void set_title(const Viewer *viewer, const char *state) {
    g_autofree char *name = g_filename_display_basename(viewer->request->run.program);
    g_autofree char *title = g_strdup_printf("%s (%s) - Spriteloom", name, state);
    if (!g_str_equal(title, SDL_GetWindowTitle(viewer->window))) {
        SDL_SetWindowTitle(viewer->window, title);
    }
}

bool stage_draw(Viewer *viewer, double fraction, GError **error) {
    Moment moment;
    if (!viewer->source.moment(viewer->source.context, fraction, &moment, error)) {
        return false;
    }
    const bool is_smooth = viewer->mode == MODE_SMOOTH || viewer->mode == MODE_SIDE_BY_SIDE;
    if (!is_smooth || !viewer->look.interpolate || viewer->paused || viewer->inspecting ||
        viewer->shows_marks) {
        moment.other = NULL;
    }
    viewer->moving = moment.other;

    SDL_ShowWindow(viewer->window);
    Stage stage = {viewer, moment.frame, .window = window_bounds(viewer->window)};
    lay_out(&stage);
    viewer->pixels_per_window_pixel = (double)moment.frame->picture.width / stage.places[0].width;
    overlay_begin(viewer->overlay, stage.window, stage.places[0]);
    for (size_t i = 0; i < stage.count; i++) {
        if (!draw_picture(&stage, &moment, i, error)) {
            return false;
        }
    }
    g_autofree char *state = describe_state(viewer);
    draw_overlays(&stage, state);
    SDL_GL_SwapWindow(viewer->window);
    set_title(viewer, state);
    return true;
}
