/* What one call did to a low-resolution screen, and the ways of cutting it into sprites. */
#pragma once

#include "picture/planar.h"
#include "trace/events.h"

enum { CELL_PIXELS = 16, CELL_PLANES = 4, CELL_BYTES = 8 };
enum { SCREEN_COLUMNS = 20, SCREEN_ROWS = 200, SCREEN_CELLS = SCREEN_COLUMNS * SCREEN_ROWS };
enum { SCREEN_ROW_BYTES = SCREEN_COLUMNS * CELL_BYTES, SCREEN_BYTES = SCREEN_CELLS * CELL_BYTES };

/* Sixteen pixels. In each word the highest bit is leftmost. */
typedef struct {
    int16_t column, row;
    uint16_t planes[CELL_PLANES]; /* as the call left them */
    uint16_t drawn[CELL_PLANES];  /* the bits that do not come from what was there */
    uint32_t under;               /* a cell of a backdrop or screen that it was made over; or 0 */
    uint16_t under_pixels;        /* where that shows */
    bool is_copy;                 /* of that cell, in every bit */
    uint32_t source;              /* where the first plane's data was read; or 0 */
    uint32_t right_source;        /* the same for its right half */
    uint8_t source_planes; /* how many were read from there on, if the rest are clear; or 0 */
} Cell;

/* Each cell comes once, in the order in which they were first written. */
typedef struct {
    uint32_t screen;
    Cell *cells;
    guint count;
    bool by_blitter;
    bool by_callees; /* in part, as its call was joined */
} Drawing;

static inline uint16_t cell_pixels(const Cell *cell) {
    return cell->drawn[0] | cell->drawn[1] | cell->drawn[2] | cell->drawn[3];
}

static inline int cell_index(const Cell *cell) {
    return cell->row * SCREEN_COLUMNS + cell->column;
}

void cell_decode(const uint16_t planes[CELL_PLANES], uint8_t indices[CELL_PIXELS]);

/* If its cells are plain copies, each from this many bytes after the last; otherwise 0. */
uint32_t drawing_source_stride(const Drawing *drawing);

/* The whole screen as it is, all drawn. `cells` has room for SCREEN_CELLS. */
Drawing drawing_of_screen(Ram ram, uint32_t screen, Cell *cells);

typedef enum {
    SPLIT_NONE,
    SPLIT_PLACES,  /* wherever it goes on somewhere else: stars, or a loop over many sprites */
    SPLIT_SOURCES, /* into columns that were each read in one run: tiles and text */
    SPLIT_KINDS,
} Split;

extern const char *const split_names[];

/* Calls `take` with each part, which lasts for that call. */
typedef void PartTaker(void *context, const Drawing *part);
void drawing_split(const Drawing *drawing, Split split, PartTaker *take, void *context);

/* A drawing's pixels, trimmed. Whoever fills one clears its picture. */
typedef struct {
    Rect area; /* empty if nothing was drawn */
    IndexedPicture picture;
    uint32_t pixels;
    bool ors;     /* it only sets bits, and the picture has those */
    bool is_fill; /* a rectangle of one colour */
} Sighting;

void sighting_from_drawing(const Drawing *drawing, Sighting *sighting);

/* Decodes a sprite and cuts its transparent edges off. Returns where the rest lay in it, which is
 * empty if there is none or it is outside `memory`. */
Rect picture_decode_trimmed(const PlanarLayout *layout, bool skips_color_0, Ram memory,
                            uint32_t address, IndexedPicture *picture);

/* Whether `whole` at x, y has just the pixels of `part` inside `window`, which holds `area`. */
bool picture_explains(const IndexedPicture *whole, int32_t x, int32_t y, const IndexedPicture *part,
                      Rect area, Rect window);

/* Sets `place` to the first at which `whole` does so, if there is any. */
bool picture_locate(const IndexedPicture *whole, const IndexedPicture *part, Rect area, Rect window,
                    Rect *place);
