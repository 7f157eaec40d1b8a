/* Shows a running ST program, or a stream, in a window until the user closes it. */
#pragma once

#include "hatari/run.h"
#include "render/look.h"

/* The original is the machine's picture and nothing else. Exact is what `render` draws by default.
 * Side by side has the original and smooth. */
typedef enum { MODE_ORIGINAL, MODE_EXACT, MODE_SMOOTH, MODE_SIDE_BY_SIDE, MODE_COUNT } Mode;
extern const char *const mode_names[MODE_COUNT];

typedef struct {
    HatariRequest run; /* for a stream, only its program, frames and stop */
    Look look;
    Mode mode;
    uint32_t width, height; /* of the window; 0 to suit the display */
    bool fullscreen;
    uint32_t pause_at; /* a frame to go to at once; 0 for none */
    /* For a running program. Each may be NULL. */
    const char *stream_output, *script_output;
    const char *snapshot;     /* numbered if the name is taken */
    const char *const *swaps; /* more disks for drive A */
    bool mute;
} PlayRequest;

typedef struct {
    uint32_t frames;  /* played in real time */
    uint32_t dropped; /* of those, never drawn; and the frames' worth of time lost to stalls */
} PlayTotals;

bool play_live(const PlayRequest *request, const Reporter *reporter, PlayTotals *totals,
               GError **error);
bool play_stream(const PlayRequest *request, const Reporter *reporter, PlayTotals *totals,
                 GError **error);
