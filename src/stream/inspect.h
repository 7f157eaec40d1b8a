/* Which command drew a pixel, and which pixels no command explains. It needs no OpenGL. */
#pragma once

#include "stream/atlas.h"
#include "stream/frame.h"

/* A command that has a pixel at the place in question. */
typedef struct {
    uint32_t command;           /* its place in the frame's list */
    int32_t sprite_x, sprite_y; /* in the unscaled sprite; 0 for a point or a fill */
    uint8_t result;             /* the index that the place has afterwards */
    bool hidden;                /* it draws only over colour 0, and found another */
} Touch;

typedef struct {
    int32_t x, y;
    uint8_t shown;   /* the index in the true picture */
    Color color;     /* of that index, at this place */
    uint8_t drawn;   /* the index that the commands leave */
    GArray *touches; /* of Touch, in drawing order */
} PixelHistory;

/* Follows the first `count` commands, or all if there are fewer. The place is in the picture. */
PixelHistory pixel_history(const Frame *frame, const Atlas *atlas, uint32_t count, int32_t x,
                           int32_t y);
void pixel_history_clear(PixelHistory *history);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PixelHistory, pixel_history_clear)

/* The last touch that is not hidden, or NULL. */
const Touch *pixel_history_top(const PixelHistory *history);

typedef struct {
    uint32_t count;
    Rect bounds;
    GArray *runs; /* of Rect, each one row high, in reading order */
} Unexplained;

/* The pixels in which all the commands together differ from the true picture. */
Unexplained unexplained_find(const Frame *frame, const Atlas *atlas);
void unexplained_clear(Unexplained *unexplained);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Unexplained, unexplained_clear)
