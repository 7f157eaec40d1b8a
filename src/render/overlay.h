/* What goes around and over a frame in a window: its black border, text and marks. */
#pragma once

#include "picture/picture.h"

typedef struct Overlay Overlay;

Overlay *overlay_new(void);
void overlay_free(Overlay *overlay);

/* Clears the window, unless what will be `covered` is all of it. */
void overlay_begin(Overlay *overlay, Rect window, Rect covered);

/* These blend by alpha. `place` counts from the window's top left. */
void overlay_draw(Overlay *overlay, const ColorPicture *picture, Rect place);
void overlay_fill(Overlay *overlay, Color color, Rect place);
