/* Draws frames with OpenGL 3.3 core, in whichever context is current: a window's, or the one from
 * render/context.h. Frames must pass frame_check, and may come in any order.
 *
 *     renderer = renderer_new(atlas, error)
 *     renderer_draw(renderer, frame, &view, error)  or  renderer_draw_moment
 *     renderer_read(renderer, &picture)             or  renderer_present
 */
#pragma once

#include "pack/pack.h"
#include "render/motion.h"

enum { VIEW_SIDE_LIMIT = 8192 };

typedef struct {
    uint32_t width, height; /* of the output, from 1 to VIEW_SIDE_LIMIT */
    bool smooth;
    bool commands_only; /* otherwise the true picture fills in what no command explains */
    bool scanlines;
    /* Smooth mode's: replacement art or NULL, and whether other sprites go through the upscaler. */
    Pack *pack;
    bool upscale;
    /* Draws only the first `command_limit` commands, with no fill-in and no motion. */
    bool limited;
    uint32_t command_limit;
} View;

typedef struct Renderer Renderer;

/* The atlas must outlive the renderer, and may grow between frames. */
Renderer *renderer_new(const Atlas *atlas, GError **error);
void renderer_free(Renderer *renderer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Renderer, renderer_free)

/* Drivers compile a shader when it is first used, which takes longer than a frame. This uses them
 * all, so call it before drawing in real time. */
void renderer_warm_up(Renderer *renderer);

/* The picture stays on the GPU. */
bool renderer_draw(Renderer *renderer, const Frame *frame, const View *view, GError **error);

/* The same between frames. Only smooth mode moves anything. */
bool renderer_draw_moment(Renderer *renderer, const Moment *moment, const View *view,
                          GError **error);

/* Fetches what was last drawn. */
void renderer_read(Renderer *renderer, ColorPicture *picture);

/* Copies what was last drawn, the right way up, to `place` in a framebuffer (0 is the window's) and
 * leaves that one bound. `place` counts from the top left of its `framebuffer_height` rows, and
 * is filled with the nearest pixels. It changes the viewport. The alpha that it leaves means
 * nothing. */
void renderer_present(Renderer *renderer, unsigned framebuffer, uint32_t framebuffer_height,
                      Rect place);

/* Gives the palette indices that the commands alone draw, valid until the renderer's next call. */
const IndexedPicture *renderer_draw_indices(Renderer *renderer, const Frame *frame, GError **error);
