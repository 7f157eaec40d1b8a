/* Lays out the window and draws it: the picture or pictures, marks and panels. */
#pragma once

#include "play/viewer.h"

/* Shows the source's frame, `fraction` of the way through it, and notes what it drew. */
bool stage_draw(Viewer *viewer, double fraction, GError **error);
