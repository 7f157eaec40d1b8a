/* What `run` asks of an emulator. */
#pragma once

#include "base/process.h"
#include "launch/run.h"

typedef struct {
    const Target *target;
    const Reporter *reporter;
    VideoStandard standard;
    const char *name;   /* of the program, for messages */
    GBytes *program;    /* its bytes */
    const char *path;   /* a copy of it in `folder`, under a plain name */
    const char *folder; /* for the emulator's own files; removed afterwards */
} Run;

struct Emulator {
    const char *(*program)(const Target *target); /* a path, or a name to look up on PATH */
    const char *remedy;                           /* a sentence on where to get it */
    /* The model of `target` that a built program needs. May be NULL. */
    const Target *(*model_for)(const Target *target, GBytes *program);
    /* Returns when the user closes the window. Leaves the user's settings as they were. */
    bool (*show)(const Run *run, GError **error);
    /* Opens no window. The same run must give the same picture, whatever the user's settings. */
    bool (*photograph)(const Run *run, uint32_t frames, const char *png, GError **error);
};

/* An environment in which an emulator neither finds the user's settings nor makes folders for them.
 */
GStrv emulator_private_environment(const Run *run);

/* Fails, and suggests a screenshot, if there is nowhere to open a window. */
bool emulator_check_display(GError **error);

/* Reports an emulator that has ended badly, with the last of what it wrote. Returns false. */
bool emulator_fail_with_log(const char *program, const Process *emulator, GError **error);
