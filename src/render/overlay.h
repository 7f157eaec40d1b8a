/* What goes around and over a frame in a window: its black border, text and marks. */
#pragma once

#include "picture/picture.h"

typedef struct Overlay Overlay;

Overlay *overlay_new(void);
void overlay_free(Overlay *overlay);

/* Clears the window, which has this size. */
void overlay_begin(Overlay *overlay, int32_t width, int32_t height);

/* These blend by alpha. `place` counts from the window's top left. */
void overlay_draw(Overlay *overlay, const ColorPicture *picture, Rect place);
void overlay_fill(Overlay *overlay, Color color, Rect place);
