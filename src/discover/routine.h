/* What is known of one routine. Private to this module. */
#pragma once

#include "discover/layout.h"
#include "stream/frame.h"

enum { CODE_BYTES = 512, SHEET_LIMIT = 60 };

/* The pictures that one way of cutting up a routine's drawing would put in an atlas. */
typedef struct {
    GHashTable *seen;  /* their hashes */
    GHashTable *sizes; /* uses by width << 16 | height */
    GArray *examples;  /* of IndexedPicture */
    uint64_t cost;     /* roughly in pixels */
    uint64_t parts, rows;
} Tally;

void tally_add(Tally *tally, const Sighting *sighting);

typedef struct {
    uint32_t first, last;
} Span;

/* Adds to a list of spans, widening one that comes within `gap`. */
void spans_add(GArray *spans, Span span, uint32_t gap);

/* Sorts them, and makes one of those within `gap` of each other. */
void spans_coalesce(GArray *spans, uint32_t gap);

typedef struct Routine {
    uint32_t entry;
    uint64_t calls;
    bool is_interrupt;
    bool is_uncalled;              /* a place in the main loop, not an entry */
    GHashTable *callers, *callees; /* of Routine, while drawing */

    /* Of its own writes. */
    uint64_t pixels;
    bool by_blitter;
    Rect bounds;
    Tally splits[SPLIT_KINDS];
    GHashTable *compiled; /* the entries of compiled sprites that it calls */

    /* Of whole calls, with all that they call. */
    uint64_t drawing_calls, calls_of_many_parts, joined_pixels;
    bool is_sprawling; /* some call drew too much for one sprite */
    Tally joined, parts;
    GPtrArray *samples;
    json_t *layout;
    bool is_inferred;
    GArray *reads; /* of Span */

    uint32_t frames; /* in which it drew */
    Span active;
    Color palette[PALETTE_SIZE];
    unsigned brightness;
    uint8_t code[CODE_BYTES];
    bool code_varies[CODE_BYTES];

    /* Pixels of its that a profile's commands do not give. */
    uint64_t missed_pixels;
    GArray *missed_frames; /* of Span */
    Rect missed_area;
} Routine;

Routine *routine_new(uint32_t entry);
void routine_free(void *pointer);

/* Notes that it drew in the frame that has just ended. */
void routine_end_frame(Routine *routine, const Frame *frame, Ram ram);

/* As layout_infer gives it, but borrowed. Call only when the survey is over, as those below. */
json_t *routine_layout(Routine *routine);

/* Whether a call and its callees draw one sprite between them, as by columns or planes. */
bool routine_joins(Routine *routine);

/* The routine that it only ever draws a part for, or NULL. */
Routine *routine_whole(const Routine *routine);

/* The way of cutting up its own drawing that needs the smallest atlas. */
Split routine_split(const Routine *routine);
