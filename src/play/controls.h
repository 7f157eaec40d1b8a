/* Turns the keyboard, the mouse and gamepads into the events of an input script.
 *
 * The arrow keys and Ctrl are joystick 1 unless told otherwise, and so is the first gamepad. The
 * second is joystick 0. */
#pragma once

#include "input/script.h"

#include <SDL.h>

typedef struct Controls Controls;

Controls *controls_new(void);
void controls_free(Controls *controls);

/* `mouse_scale` is the ST's pixels for one of the window's. Pass the mouse's events only while it
 * is the ST's. */
void controls_take(Controls *controls, const SDL_Event *event, double mouse_scale);

/* Lets go of every key and mouse button, as when the window stops passing them on. */
void controls_release_all(Controls *controls);

/* Returns whether the arrow keys and Ctrl are now the joystick, or else the ST's own keys. */
bool controls_toggle_joystick_keys(Controls *controls);

/* Appends to `events` what happens in `frame`. A press and its release never share a frame, where
 * the ST would see neither. */
void controls_collect(Controls *controls, uint32_t frame, InputScript *events);
