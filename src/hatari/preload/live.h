/* The library's half of hatari/live.h. */
#pragma once

#include "hatari/recording.h"

/* Before each frame is sent: its sound, and word of a snapshot that has been saved. */
void live_report(void);

/* Takes the player's input until it asks for the next frame. Returns false if it has finished. */
bool live_wait(Recording *recording);
