/* Inside a Survey. Private to this module. */
#pragma once

#include "capture/prune.h"
#include "discover/routine.h"
#include "discover/scrolling.h"
#include "discover/survey.h"
#include "trace/tracer.h"

/* A call in progress, with all that it and its callees have done so far. */
typedef struct {
    Routine *routine;
    CallKind kind;
    Arguments arguments;
    GArray *reads; /* of Span */
    GArray *cells; /* of Cell */
    uint32_t screen;
    unsigned parts;
    bool drew, is_sprawling;
    bool clears; /* it has covered the whole screen */
} Activation;

typedef struct {
    uint32_t routine, instruction;
    uint64_t writes;
} Flip;

struct Survey {
    Ram ram;
    Tracer *tracer;
    GHashTable *routines; /* by entry */
    Activation stack[CALL_DEPTH_LIMIT];
    uint32_t instruction;
    bool *is_instruction; /* for each word of RAM */
    GRand *random;
    Sighting sighting;
    Scrolling *scrolling;
    GHashTable *drew_in_frame; /* of Routine */

    uint32_t frames, wide_frames;
    uint64_t pixels;
    GTree *screens; /* frames by address */
    GTree *flips;   /* Flip by instruction */

    /* With a profile. */
    Pruner *pruner;
    Routine **owners; /* for each pixel that RAM could hold, the last to draw it */
    Routine *unseen;  /* stands for drawing into memory that had not been displayed yet */
    uint32_t missed_frames;
};

/* For the tracer. The context is the survey. */
void survey_on_entered(void *context, const Call *call, const uint32_t *registers);
void survey_on_accessed(void *context, const Call *call, Access access);
void survey_on_drew(void *context, const Call *call, Drawing *drawing);
void survey_on_left(void *context, const Call *call);

/* Credits each pixel that the frame's commands get wrong to the routine that drew it. */
void survey_find_misses(Survey *survey, uint32_t base, const Frame *frame);
void survey_own_pixels(Survey *survey, Routine *routine, const Drawing *drawing);

/* A list of { address, bytes }, from the code of the first routines that have enough. */
json_t *survey_signature(const Survey *survey, const GPtrArray *routines);
