/* What both adapters do with a running machine: number its frames, run the profile, play the script
 * and save the dumps. The calls follow those of capture/recorder.h. */
#pragma once

#include "capture/machine.h"
#include "hatari/control.h"
#include "hatari/run.h"

typedef struct {
    const HatariRequest
        *request; /* only its profile, script, dumps, findings and frames are used */
    const Machine *machine;
    uint32_t ram_size, first_frame;
    const char *home; /* as from launcher_home */
    Atlas *atlas;
    const Reporter *reporter;
} RecordingSetup;

typedef struct Recording Recording;

/* Copies `setup` and its machine, and borrows the rest. */
Recording *recording_new(const RecordingSetup *setup, GError **error);
void recording_free(Recording *recording);

/* The addresses for recording_instruction. */
const uint32_t *recording_hooks(const Recording *recording, size_t *count);
bool recording_instruction(Recording *recording, uint32_t address, GError **error);

/* As control_add. */
void recording_add_input(Recording *recording, const InputEvent *event);

/* For an adapter that can trace: who needs it to. */
const TraceListener *recording_listeners(const Recording *recording, size_t *count);

/* The script's input for the frame in progress, if there is any that has not been taken. */
bool recording_take_input(Recording *recording, Input *input);

/* Gives `frame` its number and its commands. */
bool recording_end_frame(Recording *recording, uint32_t buffer, Frame *frame, GError **error);

bool recording_matched(const Recording *recording);

/* Whether it has as many frames as were asked for. */
bool recording_is_complete(const Recording *recording);

bool recording_finish(Recording *recording, GError **error);
