/* The SDL window and its OpenGL context. There is one at a time. */
#pragma once

#include "picture/picture.h"

#include <SDL.h>
#include <stdbool.h>

/* It starts hidden, with its context current. A size of 0 suits the display. */
SDL_Window *window_open(uint32_t width, uint32_t height, bool fullscreen, GError **error);
void window_close(SDL_Window *window);

/* In the pixels that OpenGL draws, which on a dense display are more than events count. */
Rect window_bounds(SDL_Window *window);
SDL_Point window_pixel(SDL_Window *window, int x, int y);

void window_toggle_fullscreen(SDL_Window *window);

/* The time between the display's pictures, or 0 if it does not say. */
gint64 window_refresh_us(SDL_Window *window);
