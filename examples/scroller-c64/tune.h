/* A waltz for two of the SID's voices. */
#ifndef TUNE_H
#define TUNE_H

void tune_start(void);

/* To be called once a frame. */
void tune_play(void);

#endif
