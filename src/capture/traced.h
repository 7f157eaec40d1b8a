/* Turns what the tracer saw routines draw into commands. Private to this module. */
#pragma once

#include "capture/declarations.h"
#include "trace/tracer.h"

/* Begins the name of every sprite that was traced. */
#define TRACED_PREFIX "traced/"

/* What a hook says of the call that it is in. */
typedef struct {
    uint32_t routine;
    char name[48];
    Split split;
    /* Where the sprite should be found, if `layout` has a width. */
    uint32_t address;
    PlanarLayout layout;
    bool skips_color_0;
    bool has_position;
    int32_t x, y;
} Claim;

typedef void InstructionHook(void *context, uint32_t address);

/* Borrows its arguments. `reached` is called before each instruction. */
Traced *traced_new(Session *session, const Profile *profile, InstructionHook *reached,
                   void *context);
void traced_free(Traced *traced);

TraceListener traced_listener(Traced *traced);
void traced_claim(Traced *traced, const Claim *claim, bool join);

/* For when the signature begins to hold, and when it stops. */
void traced_start(Traced *traced);
void traced_stop(Traced *traced);

/* Fails with the first error since the last call. */
bool traced_end_frame(Traced *traced, uint32_t base, GError **error);
