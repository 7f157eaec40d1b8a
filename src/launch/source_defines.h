/* Macros that a program asks for in its own sources, on one machine. Unlike a #define they reach
 * the runtime too, as -D does. Each is in a comment that starts its line:
 *
 *     // spriteloom nes: -D SPRITES_MAX=40 -D EASY */
#pragma once

#include "launch/build.h"

/* NAME or NAME=VALUE for each, in the order of the sources. */
GStrv source_defines(const BuildRequest *request, GError **error);
