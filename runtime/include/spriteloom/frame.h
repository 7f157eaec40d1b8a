/* The program's clock: one tick for each picture that the machine shows. */
#ifndef SPRITELOOM_FRAME_H
#define SPRITELOOM_FRAME_H

#include <spriteloom_target.h>
#include <stdint.h>

/* Returns when the beam next leaves the playfield. Needs no other call before it. */
void frame_wait(void);

/* 50 or 60 frames a second. The first call may take a few frames to find out. */
uint8_t frame_rate(void);

/* Has `hook` called once a frame from an interrupt, as a music player wants; NULL stops that.
 * It may be written in C and may run long: sprites and the raster list interrupt it. Frames,
 * sprites and the raster list are the main program's to call, not the hook's. */
void frame_set_hook(void (*hook)(void));

#endif
