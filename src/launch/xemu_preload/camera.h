/* Xemu takes a screenshot only as it exits, and cannot count frames. This library, preloaded into
 * it, films it instead, and gets it through the welcome screen of a new SD card.
 *
 * The variable CAMERA_FRAMES is "FIRST LAST": the pictures to keep, counted from the one in which
 * CAMERA_PROGRAM is loaded. For each, the file that the variable CAMERA_FILM names gets a
 * CameraShot and then the pixels: blue, green, red and a spare byte. After the last, Xemu exits
 * with 0.
 *
 * If the variable CAMERA_KEYS names a file, each of its lines is a picture's number, an SDL
 * scancode, and 1 or 0: that key goes down or up as the picture ends. They are in order. */
#pragma once

#include <stdint.h>

#define CAMERA_PROGRAM "program.prg" /* in the current folder */
#define CAMERA_FRAMES "SPRITELOOM_FRAMES"
#define CAMERA_FILM "SPRITELOOM_FILM"
#define CAMERA_KEYS "SPRITELOOM_KEYS"

typedef struct {
    uint32_t width, height;
    uint8_t memory[0x10000];
} CameraShot;

/* Other exit statuses. */
enum { CAMERA_NOT_STARTED = 70, CAMERA_FAILED };
