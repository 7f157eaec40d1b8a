/* The colours of the Atari ST and STE. */
#pragma once

#include "picture/picture.h"

/* A palette register holds a nibble each for red, green and blue. The STE's extra bit is the top
 * one of its nibble, but the least significant. */
static inline uint8_t st_color_level(unsigned nibble) {
    return (uint8_t)(((nibble & 7) << 1 | (nibble >> 3 & 1)) * 17);
}

static inline Color st_color(unsigned value) {
    return (Color){st_color_level(value >> 8), st_color_level(value >> 4), st_color_level(value),
                   UINT8_MAX};
}
