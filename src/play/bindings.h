/* What the viewer's own keys, and the mouse, do. */
#pragma once

#include "play/panel.h"
#include "play/viewer.h"

void bindings_take(Viewer *viewer, const SDL_Event *event);

/* Whether a key is the viewer's even while a game has the keyboard. */
bool bindings_reserve(const SDL_Keysym *key);

/* The list of keys. */
Panel bindings_panel(bool live);
