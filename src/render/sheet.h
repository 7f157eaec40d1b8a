/* A texture of unscaled sprites in their present colours, for smooth drawing. Filtering mixes
 * colours, so the palette has to be applied first. Each cell has a transparent margin of one texel,
 * which is as far as a filter reaches. */
#pragma once

#include "render/palette_map.h"
#include "render/surface.h"

/* The id of a picture that is drawn once, and so is not looked for or remembered. */
#define SHEET_UNNAMED UINT32_MAX

typedef enum {
    ZERO_SKIPPED, /* colour 0 shows what is under it */
    ZERO_ERASES,  /* it hides that, and stays transparent for what is later drawn behind */
    ZERO_PAINTED, /* it is a colour like any other, which is quicker */
} Zero;

typedef struct {
    const IndexedPicture *picture;
    uint32_t id; /* the same only for the same picture */
    int solid;   /* the index that all but transparent pixels take, or -1 */
    Zero zero;
    bool soft; /* whether an outer edge may fall inside a pixel */
} Ink;

/* Where a sprite is. Its colour 0 is transparent unless painted. */
typedef struct {
    int32_t x, y;
    bool fills; /* every texel hides what is under it */
    /* From this cell to one on its right whose alpha is what is hidden. 0 where the cell's own
     * alpha says that, or where it fills and is not soft. */
    int32_t cover_offset;
} Cell;

typedef struct Sheet Sheet;

Sheet *sheet_new(void);
void sheet_free(Sheet *sheet);
const Surface *sheet_surface(const Sheet *sheet);

/* Starts a frame. Cells last for as long as the palettes stay the same. */
void sheet_set_palettes(Sheet *sheet, const PaletteMap *map);

/* Returns false if there is no room. Draw what uses the sheet, make room, and ask again. */
bool sheet_find(Sheet *sheet, const Ink *ink, uint32_t palette, Cell *cell);
void sheet_make_room(Sheet *sheet);
