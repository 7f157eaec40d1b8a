#include "render/tint.h"

#include <stdlib.h>

enum { ONE = 1 << TINT_BITS, GAIN_LIMIT = 2 * ONE, NO_GAIN = -1, WHITE = 3 * 0xee };

static int compare_gains(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

/* The median over pairs of entries, which one blinking entry does not move. */
static int32_t contrast_kept(const Color *drawn_for, const Color *live, uint16_t entries) {
    int32_t gains[PALETTE_SIZE * PALETTE_SIZE / 2];
    size_t count = 0;
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        for (size_t j = 0; j < i; j++) {
            const int distance = color_distance(drawn_for[i], drawn_for[j]);
            if ((entries >> i & entries >> j & 1) && distance) {
                gains[count++] = ONE * color_distance(live[i], live[j]) / distance;
            }
        }
    }
    qsort(gains, count, sizeof *gains, compare_gains);
    return count ? MIN(gains[count / 2], GAIN_LIMIT) : NO_GAIN;
}

static int32_t gain_of_entry(Color from, Color to, int32_t kept) {
    const int before = color_distance(from, (Color){0});
    /* Black and white stay as they are all through a fade, so they say nothing by it. */
    if (!color_distance(from, to) && before > 0 && before < WHITE) {
        return ONE;
    }
    return before ? MIN(kept, ONE * color_distance(to, (Color){0}) / before) : kept;
}

uint16_t tints_find(const Color drawn_for[PALETTE_SIZE], const Color live[PALETTE_SIZE],
                    uint16_t used, Tint tints[PALETTE_SIZE]) {
    int32_t kept = contrast_kept(drawn_for, live, used);
    if (kept == NO_GAIN) {
        used = UINT16_MAX;
        kept = contrast_kept(drawn_for, live, used);
    }
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        const Color from = drawn_for[i];
        const Color to = live[i];
        const int32_t gain = gain_of_entry(from, to, kept == NO_GAIN ? ONE : kept);
        tints[i] = (Tint){to.red * ONE - from.red * gain + ONE / 2,
                          to.green * ONE - from.green * gain + ONE / 2,
                          to.blue * ONE - from.blue * gain + ONE / 2, gain};
    }
    return used;
}
