/* Runs a program in its target's emulator: in a window, or unseen up to a screenshot. */
#pragma once

#include "launch/build.h"

typedef enum { VIDEO_DEFAULT, VIDEO_PAL, VIDEO_NTSC } VideoStandard;

typedef struct {
    VideoStandard standard;
    const char *screenshot; /* the PNG file to write; NULL opens a window */
    uint32_t frames;        /* pictures that end between the program's start and the screenshot */
} RunOptions;

/* The request's sources are built first, unless they are one built program. With a window, this
 * returns when it is closed. */
bool run_program(const BuildRequest *request, const RunOptions *options, const Reporter *reporter,
                 GError **error);
