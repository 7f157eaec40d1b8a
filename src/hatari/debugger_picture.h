/* The displayed picture, from what the debugger can see.
 *
 * Screen memory and the colour registers give indices and a palette, but only as they are at a
 * stop. Hatari's screenshot gives what was really shown, but only as colours. Where the two differ
 * the screenshot wins, and indices or palette changes are inferred to fit it. */
#pragma once

#include "hatari/shifter.h"

enum { SCREEN_SIZE = 32000, SHIFTER_REGISTERS_SIZE = 2 * PALETTE_SIZE };

typedef struct {
    const uint8_t *screen;            /* SCREEN_SIZE bytes */
    const uint8_t *registers;         /* from COLOR_REGISTERS on */
    const uint8_t *earlier_registers; /* as the picture began */
    const uint8_t *screenshot;        /* a BMP file */
    size_t screenshot_size;
    bool monochrome;
} Sight;

/* Sets the frame's picture, palette and palette changes. Fails if the screenshot is not of the
 * expected kind. */
bool picture_from_sight(const Sight *sight, Frame *frame, bool *inferred);
