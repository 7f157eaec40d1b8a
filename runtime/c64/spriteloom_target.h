/* The Commodore 64. Programs include <spriteloom.h>. */
#ifndef SPRITELOOM_TARGET_H
#define SPRITELOOM_TARGET_H

#define SPRITELOOM_C64 1

/* Three blocks that the VIC-II sees and no program uses: the cassette buffer. */
#define SPRITES_SPARE_BLOCK 13

#if !defined(SPRITES_ZERO_PAGE) || SPRITES_ZERO_PAGE
#define LOOM_PLACING_IN_ZERO_PAGE /* as in machine.inc */
#endif

#include <spriteloom_vic2.h>

#endif
