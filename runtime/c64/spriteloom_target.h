/* The Commodore 64. Programs include <spriteloom.h>. */
#ifndef SPRITELOOM_TARGET_H
#define SPRITELOOM_TARGET_H

#define SPRITELOOM_C64 1

/* Three blocks that the VIC-II sees and no program uses: the cassette buffer. */
#define SPRITES_SPARE_BLOCK 13

#include <spriteloom_vic2.h>

#endif
