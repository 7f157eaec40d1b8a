/* A picture and the way that it is coloured. Smooth drawing multiplies colours by their coverage,
 * and keeps in alpha how much of a pixel is not colour 0, for what is later drawn behind. */
#pragma once

#include "render/artwork.h"

/* The id of a picture that is drawn once, and so is not looked for or remembered. */
#define INK_UNNAMED UINT32_MAX

typedef enum {
    ZERO_SKIPPED, /* colour 0 shows what is under it; a replacement has its alpha for that */
    ZERO_ERASES,  /* it hides that, and leaves an alpha of 0 */
    ZERO_PAINTED, /* it is a colour like any other, which is quicker */
} Zero;

typedef struct {
    const IndexedPicture *picture;
    const Artwork *artwork; /* drawn in its place, unless NULL */
    uint32_t id;            /* the same only for the same picture */
    int solid;              /* the index that all but transparent pixels take, or -1 */
    Zero zero;
    bool soft; /* whether an outer edge may fall inside a pixel */
} Ink;

typedef struct {
    uint16_t entries; /* a bit for each palette entry that it stands for */
    bool has_holes;
} InkUse;

/* Its texels. */
Rect ink_bounds(const Ink *ink);

/* Of a window of the texels, as below. */
InkUse ink_use(const Ink *ink, Rect window);

/* Both write rows that are `stride` apart. Painting returns the entries that the result depends
 * on. The cover's alpha is how much is hidden. */
uint16_t ink_paint(const Ink *ink, Rect window, InkUse use, const Color palette[PALETTE_SIZE],
                   Color *to, size_t stride);
void ink_paint_cover(const Ink *ink, Rect window, Color *to, size_t stride);
