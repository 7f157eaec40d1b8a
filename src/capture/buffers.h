/* The program's screen buffers, each as the list of commands that draws it from colour 0.
 *
 * Lists stay as short as their pictures need, however long the program runs. Drawing into the
 * buffer on display first sets aside the rows that the beam has passed, as they were. */
#pragma once

#include "capture/machine.h"
#include "capture/prune.h"
#include "stream/frame.h"

enum { SCREEN_WIDTH = 320, SCREEN_HEIGHT = 200 };

typedef struct Buffers Buffers;
typedef struct Buffer Buffer;

/* Where the top left corner of a copy comes from. */
typedef struct {
    uint32_t address;
    int32_t x, y;
} CopySource;

Buffers *buffers_new(const Atlas *atlas);
void buffers_free(Buffers *buffers);
void buffers_forget(Buffers *buffers);

/* An address that is new, or has a new size, starts empty. Valid until the next call. */
Buffer *buffers_open(Buffers *buffers, uint32_t address, int32_t width, int32_t height);
Rect buffer_bounds(const Buffer *buffer);

/* The command's clip lies inside the buffer. Fails if the buffer or the frame has too many. */
bool buffers_draw(Buffers *buffers, Buffer *target, Beam beam, const Command *command,
                  GError **error);

/* Draws `erase`, a fill of colour 0, and then the source's commands, moved and clipped to it. */
bool buffers_copy(Buffers *buffers, Buffer *target, Beam beam, const Command *erase,
                  CopySource source, GError **error);

/* Ends the picture whose screen base is `address`, and appends what it showed to the frame. */
bool buffers_end_frame(Buffers *buffers, uint32_t address, Frame *frame, GError **error);
