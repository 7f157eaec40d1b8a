/* A texture of sprites in their present colours, for smooth drawing. Filtering mixes colours, so
 * the palette has to be applied first. Each cell has a margin of one texel, which is as far as a
 * filter reaches: transparent if its ink is soft, and otherwise a copy of its edge. A cell is
 * painted again only when an entry that it uses changes. */
#pragma once

#include "render/ink.h"
#include "render/palette_map.h"
#include "render/surface.h"

typedef struct {
    int32_t x, y; /* of the ink's first texel, which may be outside the window that was asked for */
    bool fills;   /* every texel hides what is under it */
    /* From this cell to one on its right whose alpha is what is hidden. 0 where the cell's own
     * alpha says that, or where it fills and is not soft. */
    int32_t cover_offset;
} Cell;

typedef struct Sheet Sheet;

Sheet *sheet_new(void);
void sheet_free(Sheet *sheet);
const Surface *sheet_surface(const Sheet *sheet);

/* Starts a frame. The map must last until it ends. */
void sheet_begin(Sheet *sheet, const PaletteMap *map);

/* `window` is the ink's texels that are needed; only a whole, named ink outlasts the frame. Returns
 * false if there is no room. Draw what uses the sheet, make room, and ask again. */
bool sheet_find(Sheet *sheet, const Ink *ink, Rect window, uint32_t palette, Cell *cell);
void sheet_make_room(Sheet *sheet);
