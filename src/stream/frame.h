/* One displayed picture. A frame stands alone: its commands draw its buffer from colour 0, however
 * long ago the program drew them. */
#pragma once

#include "stream/command.h"

#include <stdbool.h>

enum { PALETTE_SIZE = 16 };

/* An entry's new colour, from this pixel on in reading order. */
typedef struct {
    uint16_t row, column;
    uint8_t index;
    Color color;
} PaletteChange;

typedef struct {
    uint32_t number;             /* the emulator's count of vertical blanks as the picture ended */
    uint32_t duration_us;        /* of emulated time */
    Color palette[PALETTE_SIZE]; /* at the first pixel */
    GArray *palette_changes;     /* of PaletteChange, in reading order */
    GArray *commands;            /* of Command, in drawing order */
    IndexedPicture picture;      /* what the machine displayed */
} Frame;

/* A frame may be filled again and again; it keeps its memory. */
void frame_init(Frame *frame);
void frame_clear(Frame *frame);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Frame, frame_clear)
