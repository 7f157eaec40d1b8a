/* Captures a run of Hatari to a .loom stream. */
#pragma once

#include "hatari/run.h"

typedef struct {
    uint32_t frames, frames_with_commands, sprites;
} CaptureTotals;

/* Here `request->profile` may also be the name of an installed profile. A failure leaves an
 * existing `output` whole. In live play it may be NULL, to keep no stream. */
bool hatari_capture(const HatariRequest *request, const char *output, const Reporter *reporter,
                    CaptureTotals *totals, GError **error);
