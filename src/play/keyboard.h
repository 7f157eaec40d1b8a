/* Which of the ST's keys is in the place of one of ours. */
#pragma once

#include <SDL.h>

/* A key as input/keys.h numbers them, or 0 if there is none. */
uint8_t keyboard_st_key(SDL_Scancode scancode);
