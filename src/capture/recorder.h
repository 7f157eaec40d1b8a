/* Turns a running machine's events into frames of draw commands.
 *
 *     recorder = recorder_new(profile, &machine, atlas, reporter);
 *     recorder_instruction(...)   before each instruction at one of profile_hook_addresses
 *     recorder_end_frame(...)     at each vertical blank; then write the atlas's new sprites, and
 *                                 the frame
 *     recorder_finish(...)        once; then write the atlas's new sprites
 *
 * After any failure the recorder may only be freed. */
#pragma once

#include "base/report.h"
#include "capture/machine.h"
#include "capture/profile.h"
#include "stream/atlas.h"
#include "stream/frame.h"

typedef struct Recorder Recorder;

/* Copies `machine` and borrows the rest. Sprites are appended to `atlas`. With a NULL profile,
 * frames have no commands. A profile serves one recorder. */
Recorder *recorder_new(Profile *profile, const Machine *machine, Atlas *atlas,
                       const Reporter *reporter);
void recorder_free(Recorder *recorder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recorder, recorder_free)

/* The instruction at `address` is about to run. */
bool recorder_instruction(Recorder *recorder, uint32_t address, GError **error);

/* For a profile that needs tracing, on a machine that has it, this takes the place of
 * recorder_instruction. An error shows at the end of the frame. */
TraceListener recorder_listener(Recorder *recorder);

/* A picture of the buffer at address `buffer` has ended. The caller has filled in all of `frame`
 * but its commands, which this replaces. */
bool recorder_end_frame(Recorder *recorder, uint32_t buffer, Frame *frame, GError **error);

/* Whether the signature has held at any time. True if there is no profile. */
bool recorder_matched(const Recorder *recorder);

/* Adds the regions that nothing was drawn from, so the machine must still be readable. Fails if the
 * signature never matched, and gives notice if it did but no command was ever shown. */
bool recorder_finish(Recorder *recorder, GError **error);
