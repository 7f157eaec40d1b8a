/* Bitplane graphics to palette indices. The highest bit of a byte is leftmost, and the first plane
 * is the lowest bit of an index.
 *
 * A layout needs only its size and planes: the zero of every other field is the ST's usual way. */
#pragma once

#include "picture/picture.h"

#include <stdbool.h>

enum { PLANAR_PLANE_LIMIT = 4, PLANAR_SIDE_LIMIT = 4096 };

/* How much of one plane is stored before the next plane's turn. */
typedef enum { INTERLEAVE_WORD, INTERLEAVE_BYTE, INTERLEAVE_ROW, INTERLEAVE_PLANE } Interleave;

/* A mask is stored as one more plane, before or after the others. */
typedef enum { MASK_NONE, MASK_FIRST, MASK_LAST } MaskPosition;

typedef struct {
    uint32_t width, height; /* rows are padded to whole words; with INTERLEAVE_BYTE, to bytes */
    uint32_t planes;
    Interleave interleave;
    MaskPosition mask;
    bool mask_set_draws;  /* otherwise a set bit keeps the screen, as an AND mask does */
    uint32_t mask_copies; /* 2 for a mask that is stored twice; the first is read. 0 means 1 */
    uint32_t header;      /* bytes to skip before the first row */
    uint32_t row_stride;  /* bytes from a row to the next; 0 if there is no gap */
} PlanarLayout;

bool planar_check(const PlanarLayout *layout, GError **error);

/* The bytes that one picture takes, header included: the step through a packed table of them. The
 * layout must have passed planar_check. */
size_t planar_size(const PlanarLayout *layout);

/* Decodes the picture at `address` into `picture`, which is resized. Masked-out pixels become
 * INDEX_TRANSPARENT. Fails if the layout is wrong or reaches outside `memory`. */
bool planar_decode(const PlanarLayout *layout, const uint8_t *memory, size_t memory_size,
                   size_t address, IndexedPicture *picture, GError **error);

/* The fast way for any run of an ST screen of 1, 2 or 4 planes. `pixel_count` is a multiple of 16;
 * pixel_count * planes / 8 bytes are read. */
void planar_decode_screen(const uint8_t *screen, uint32_t planes, size_t pixel_count,
                          uint8_t *indices);
