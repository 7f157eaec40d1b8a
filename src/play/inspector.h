/* The panel that tells what drew a pixel, and lists a frame's commands. */
#pragma once

#include "play/panel.h"
#include "stream/inspect.h"

enum { INSPECTOR_COLUMNS = 46 };

/* `chosen` is the last command drawn, or below 0 for all. `pixel` may be NULL. */
Panel inspector_panel(const Frame *frame, const Atlas *atlas, int64_t chosen,
                      const PixelHistory *pixel, int32_t rows);
