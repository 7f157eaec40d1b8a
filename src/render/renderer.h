/* Draws frames with OpenGL 3.3 core, in whichever context is current: a window's, or the one from
 * render/context.h. Frames must pass frame_check, and may come in any order.
 *
 *     renderer = renderer_new(atlas, error)
 *     renderer_draw(renderer, frame, &view, error)
 *     renderer_read(renderer, &picture)
 */
#pragma once

#include "stream/atlas.h"
#include "stream/frame.h"

enum { VIEW_SIDE_LIMIT = 8192 };

typedef struct {
    uint32_t width, height; /* of the output, from 1 to VIEW_SIDE_LIMIT */
    bool smooth;
    bool commands_only; /* otherwise the true picture fills in what no command explains */
} View;

typedef struct Renderer Renderer;

/* The atlas must outlive the renderer, and may grow between frames. */
Renderer *renderer_new(const Atlas *atlas, GError **error);
void renderer_free(Renderer *renderer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Renderer, renderer_free)

/* The picture stays on the GPU. */
bool renderer_draw(Renderer *renderer, const Frame *frame, const View *view, GError **error);

/* Fetches what was last drawn. */
void renderer_read(Renderer *renderer, ColorPicture *picture);

/* Gives the palette indices that the commands alone draw, valid until the renderer's next call. */
const IndexedPicture *renderer_draw_indices(Renderer *renderer, const Frame *frame, GError **error);
