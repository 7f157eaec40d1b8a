#include "play/sound.h"

#include "hatari/live.h"

/* The cushion covers a late frame. Past the limit, sound would lag the picture. */
enum { DEVICE_SAMPLES = 512, CUSHION_MS = 50, LIMIT_MS = 200, NUDGE_US = 20 };

static uint32_t bytes_in(const Sound *sound, uint32_t milliseconds) {
    return sound->rate * milliseconds / 1000 * SOUND_SAMPLE_SIZE;
}

void sound_open(Sound *sound, uint32_t rate) {
    if (sound->rate) {
        return;
    }
    sound->rate = rate;
    const SDL_AudioSpec format = {
        .freq = (int)rate, .format = AUDIO_S16SYS, .channels = 2, .samples = DEVICE_SAMPLES};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        sound->device = SDL_OpenAudioDevice(NULL, false, &format, NULL, 0);
    }
    if (!sound->device) {
        report_notice(sound->reporter, "playing without sound: %s.", SDL_GetError());
        return;
    }
    SDL_PauseAudioDevice(sound->device, false);
}

void sound_close(Sound *sound) {
    if (sound->device) {
        SDL_CloseAudioDevice(sound->device);
    }
}

void sound_play(Sound *sound, const void *samples, size_t size) {
    if (!sound->device) {
        return;
    }
    const uint32_t queued = SDL_GetQueuedAudioSize(sound->device);
    if (!queued) {
        g_autofree void *silence = g_malloc0(bytes_in(sound, CUSHION_MS));
        SDL_QueueAudio(sound->device, silence, bytes_in(sound, CUSHION_MS));
    }
    if (queued < bytes_in(sound, LIMIT_MS)) {
        SDL_QueueAudio(sound->device, samples, (Uint32)size);
    }
}

gint64 sound_drift_us(const Sound *sound) {
    if (!sound->device) {
        return 0;
    }
    const bool ahead = SDL_GetQueuedAudioSize(sound->device) > bytes_in(sound, CUSHION_MS);
    return ahead ? NUDGE_US : -NUDGE_US;
}
