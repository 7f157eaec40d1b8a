/* Xemu takes a screenshot only as it exits, and cannot count frames. This library, preloaded into
 * it, films it instead, and gets it through the welcome screen of a new SD card.
 *
 * The variable CAMERA_FRAMES is "FIRST LAST": the pictures to keep, counted from the one in which
 * CAMERA_PROGRAM is loaded. For each, the file that the variable CAMERA_FILM names gets a
 * CameraShot and then the pixels: blue, green, red and a spare byte. After the last, Xemu exits
 * with 0. */
#pragma once

#include <stdint.h>

#define CAMERA_PROGRAM "program.prg" /* in the current folder */
#define CAMERA_FRAMES "SPRITELOOM_FRAMES"
#define CAMERA_FILM "SPRITELOOM_FILM"

typedef struct {
    uint32_t width, height;
    uint8_t memory[0x10000];
} CameraShot;

/* Other exit statuses. */
enum { CAMERA_NOT_STARTED = 70, CAMERA_FAILED };
