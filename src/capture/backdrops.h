/* Large pictures in memory that a program shows a moving part of. Each is one sprite, drawn under
 * a clip, so scrolling adds nothing to the atlas. Private to this module. */
#pragma once

#include "capture/declarations.h"
#include "trace/tracer.h"

/* A backdrop goes on before and after what was declared, in pages of the same size. */
typedef struct {
    const Backdrop *backdrop;
    int64_t address;
    uint16_t *planes; /* as last read: CELL_PLANES for each cell, row by row */
    uint32_t sprite;
    bool has_sprite;
} Page;

typedef struct Backdrops Backdrops;

/* Tells the tracer of the profile's backdrops, moved by `shift`. */
Backdrops *backdrops_new(const GArray *declared, int32_t shift, Ram ram, Tracer *tracer);
void backdrops_free(Backdrops *backdrops);

/* The page that shows in `cell`, and where in it, in cells. NULL if none has the cell's pixels. */
Page *backdrops_find(Backdrops *backdrops, const Cell *cell, int32_t *column, int32_t *row);

/* For the caller to clear. */
IndexedPicture page_picture(const Page *page);

/* If this column of cells was copied from near a backdrop, it is a part that was not seen before.
 */
void backdrops_extend(Backdrops *backdrops, const Drawing *column);
