/* Live play: a run that goes at a player's pace and takes the player's input.
 *
 * Hatari waits after each frame until remote_resume. It is otherwise run exactly as for a capture,
 * and input joins the request's script, so a capture of the same events gives the same frames. */
#pragma once

#include "hatari/launcher.h"

/* The way back to Hatari. */
typedef struct {
    const Launcher *launcher;
    int channel;
    bool resumed;
} Remote;

/* These two take effect in the frame that remote_resume starts, which must be the event's. A disk
 * must have passed disk_check, and have an absolute path. */
bool remote_input(Remote *remote, const InputEvent *event, GError **error);
void remote_save_snapshot(Remote *remote);

void remote_resume(Remote *remote);

/* Samples are pairs of int16_t, left first, and need not be aligned. */
enum { SOUND_SAMPLE_SIZE = 4 };

struct Player {
    Atlas *atlas; /* for the run to fill */
    /* The run finishes with this frame unless it calls remote_resume. */
    bool (*show)(void *context, const Frame *frame, Remote *remote, GError **error);
    void (*hear)(void *context, uint32_t rate, const void *samples, size_t size);
    /* The snapshot that was asked for is at `path`, for the player to copy. */
    void (*saved)(void *context, const char *path);
    /* Several times a second while Hatari is silent. Returns false to finish the run. */
    bool (*idle)(void *context);
    void *context;
};

/* Passes on a RECORD_SOUND or a RECORD_SAVED. */
void player_take(const Player *player, const Remote *remote, uint8_t type, const uint8_t *body,
                 size_t size);
