/* Shared by the files that turn drawings into commands. */
#pragma once

#include "capture/api.h"
#include "capture/backdrops.h"
#include "capture/traced.h"

enum { STILL_LIMIT = 4 };

struct Traced {
    Session *session;
    const Profile *profile;
    InstructionHook *reached;
    void *context;
    Tracer *tracer;
    Backdrops *backdrops; /* NULL unless the signature holds */
    Claim claims[CALL_DEPTH_LIMIT];
    GError *error;
    uint64_t atlas_pixels;
    bool is_exhausted;
    Command stills[STILL_LIMIT]; /* the latest pictures that covered much of a screen */
    unsigned still_count;

    /* Of the drawing in hand. */
    const Claim *claim;
    Buffer *target;
    Beam beam;
    Sighting sighting;
    IndexedPicture decoded;
};

/* A command with no scaling, credited to the claim in hand. */
Command traced_command(const Traced *traced, CommandKind kind, Rect area, Rect clip);
void traced_emit(Traced *traced, const Command *command);

/* False if it does not fit in the atlas. */
bool traced_add_sprite(Traced *traced, const IndexedPicture *picture, const char *name,
                       uint32_t source, uint32_t *index);

/* Draws the screens and backdrops that the cells were made over, and takes those pixels out. */
void traced_draw_under(Traced *traced, Drawing *drawing);
