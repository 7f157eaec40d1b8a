/* What makes a frame valid. The writer takes, and the reader hands out, only frames that pass. */
#pragma once

#include "stream/atlas.h"
#include "stream/frame.h"

/* Kind and blend are known, the colour is in the palette, a sprite command's sprite is in the
 * atlas, and the rectangles are within COORDINATE_LIMIT with no negative size. */
bool command_check(const Command *command, const Atlas *atlas, GError **error);

/* Sizes are within stream/limits.h, every index is in the palette, palette changes are inside the
 * picture and in reading order, and every command passes. */
bool frame_check(const Frame *frame, const Atlas *atlas, GError **error);

/* The part of frame_check that can come before any memory is taken. */
bool frame_check_sizes(uint32_t width, uint32_t height, uint32_t palette_changes, uint32_t commands,
                       GError **error);
