/* A lullaby for a pulse channel and the triangle. */
#ifndef TUNE_H
#define TUNE_H

void tune_start(void);

/* To be called once a frame. */
void tune_play(void);

#endif
