/* Writes a starting pack: every sprite of a stream as it is, and a picture of it in its scene. A
 * picture that the folder already has for a sprite is never replaced. */
#pragma once

#include "base/report.h"

#include <stdbool.h>

enum { STARTER_SCALE_LIMIT = 16 };

typedef struct {
    uint32_t written, kept;
} StarterTotals;

/* A sprite is enlarged `scale` times, or as far as a pack's limits allow. */
bool starter_write(const char *stream, const char *folder, uint32_t scale, const Reporter *reporter,
                   StarterTotals *totals, GError **error);
