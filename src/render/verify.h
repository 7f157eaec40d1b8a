/* The job of `spriteloom verify`: draws frames from their commands alone, and compares the palette
 * indices with the true picture. */
#pragma once

#include "base/report.h"
#include "render/difference.h"
#include "stream/range.h"

enum { NAMED_FRAME_LIMIT = 10 };

typedef struct {
    uint32_t number;
    Difference difference;
} InexactFrame;

typedef struct {
    uint32_t frames; /* asked for, damaged ones included */
    uint32_t exact_frames;
    uint32_t blank_frames; /* exact, but only because both pictures are all colour 0 */
    uint32_t damaged_frames;
    uint64_t compared_pixels, matching_pixels; /* coverage is their ratio */
    InexactFrame first_inexact[NAMED_FRAME_LIMIT];
    uint32_t first_inexact_count;
} Verdict;

/* Succeeds if it reaches a verdict, whatever that is. `diff_folder`, unless NULL, gets a picture of
 * each inexact frame. */
bool verify_stream(const char *path, FrameRange range, const char *diff_folder,
                   const Reporter *reporter, Verdict *verdict, GError **error);
