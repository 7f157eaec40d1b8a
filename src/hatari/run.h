/* Runs an ST program in Hatari, with no window and at full speed, and hands on what it draws. The
 * same request always gives the same frames, and nothing of the user's is read or changed but the
 * files that it names. */
#pragma once

#include "base/report.h"
#include "input/script.h"
#include "stream/atlas.h"
#include "stream/frame.h"

#include <signal.h>

/* How the machine is watched. Automatic means preloading where this Hatari allows it. */
typedef enum { ADAPTER_AUTOMATIC, ADAPTER_PRELOAD, ADAPTER_DEBUGGER } Adapter;

typedef struct Player Player; /* in hatari/live.h */

typedef struct {
    const char *program;            /* a program, a disk image or a snapshot */
    const char *disks[DRIVE_COUNT]; /* more images for the drives; each may be NULL */
    const char *script;             /* the path of an input script; may be NULL */
    const char *const *dumps;       /* as hatari/dump.h reads them; may be NULL */
    Adapter adapter;
    const char *tos;            /* NULL to run a program that needs none */
    const char *profile;        /* a path; NULL for pictures only */
    const char *findings;       /* a folder for those of discover/survey.h; may be NULL */
    uint32_t frames;            /* 0 to run until `stop` is set or the program ends */
    const char *const *options; /* more of Hatari's own; may be NULL */
    const volatile sig_atomic_t *stop;
    const Player *player; /* NULL except in live play */
} HatariRequest;

/* Where the frames go. A frame's sprites are in the atlas before it comes. */
typedef struct {
    Atlas *atlas;
    bool (*take_frame)(void *context, const Frame *frame, GError **error);
    /* Once, when the profile has recognised the program; with no profile, at the start. */
    void (*recognised)(void *context);
    /* Once, before any frame: Hatari's version, and "preload" or "debugger". */
    void (*started)(void *context, const char *version, const char *adapter);
    void *context;
} FrameSink;

/* Finds the mistakes that show without running anything. */
bool hatari_check_request(const HatariRequest *request, GError **error);

/* Fails if writing `output` would replace a file that the request reads. */
bool hatari_check_output(const HatariRequest *request, const char *output, GError **error);

/* The request must have passed hatari_check_request. Hatari has gone when this returns. */
bool hatari_run(const HatariRequest *request, const FrameSink *sink, const Reporter *reporter,
                GError **error);
