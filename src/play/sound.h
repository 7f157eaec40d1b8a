/* Plays the machine's sound as it comes, a frame at a time. */
#pragma once

#include "base/report.h"

#include <SDL.h>
#include <stdbool.h>

/* Starts zeroed, but for the reporter. */
typedef struct {
    const Reporter *reporter;
    SDL_AudioDeviceID device;
    uint32_t rate;
} Sound;

/* Opens the device at the first call. If there is none, a notice says so once. */
void sound_open(Sound *sound, uint32_t rate);
void sound_close(Sound *sound);

/* Samples are as hatari/live.h describes them. */
void sound_play(Sound *sound, const void *samples, size_t size);

/* What to add to a frame's time, so that the device's clock and ours do not drift apart. */
gint64 sound_drift_us(const Sound *sound);
