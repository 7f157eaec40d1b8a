/* How a replacement's colours follow the palette.
 *
 * A texel is its palette entry plus the artist's departure from that entry. The entry is live. The
 * departure is scaled by the contrast that the live palette has kept: all of it while colours
 * cycle, less in a fade, none in a flash. So a fade by half shows every texel at half. */
#pragma once

#include "stream/frame.h"

enum { TINT_BITS = 10 };

/* A channel c of a texel that stands for this entry shows as (offset + gain * c) >> TINT_BITS. */
typedef struct {
    int32_t red, green, blue, gain;
} Tint;

/* `used` has a bit for each entry that the picture stands for. Returns the entries that the tints
 * of those depend on. */
uint16_t tints_find(const Color drawn_for[PALETTE_SIZE], const Color live[PALETTE_SIZE],
                    uint16_t used, Tint tints[PALETTE_SIZE]);
