/* Which frames a user asked for. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Both ends are included. An end that is not given stands for the stream's own, so a range of all
 * zeros is the whole stream. */
typedef struct {
    uint32_t first, last;
    bool has_first, has_last;
} FrameRange;

/* Reads the values of `--frame N` and `--frames A..B` (or `A..`, `..B`, `N`); either or both may be
 * NULL. Anything wrong, such as giving both, is a usage error. */
bool frame_range_parse(const char *frame, const char *frames, FrameRange *range, GError **error);
