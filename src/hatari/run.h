/* Runs an ST program in Hatari, with no window and at full speed, and hands on what it draws. The
 * same request always gives the same frames, and nothing of the user's is read or changed but the
 * files that it names. */
#pragma once

#include "base/report.h"
#include "stream/atlas.h"
#include "stream/frame.h"

#include <signal.h>

typedef struct {
    const char *program;        /* a program or a disk image */
    const char *tos;            /* NULL to run a program that needs none */
    const char *profile;        /* a path; NULL for pictures only */
    uint32_t frames;            /* 0 to run until `stop` is set or the program ends */
    const char *const *options; /* more of Hatari's own; may be NULL */
    const volatile sig_atomic_t *stop;
} HatariRequest;

/* Where the frames go. A frame's sprites are in the atlas before it comes. */
typedef struct {
    Atlas *atlas;
    bool (*take_frame)(void *context, const Frame *frame, GError **error);
    /* Once, when the profile has recognised the program; with no profile, at the start. */
    void (*recognised)(void *context);
    void *context;
} FrameSink;

/* Finds the mistakes that show without running anything. */
bool hatari_check_request(const HatariRequest *request, GError **error);

/* The request must have passed that check. Hatari has gone when this returns. */
bool hatari_run(const HatariRequest *request, const FrameSink *sink, const Reporter *reporter,
                GError **error);
