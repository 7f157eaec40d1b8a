/* The Commodore 128, in native mode on its 40-column screen. Programs include <spriteloom.h>. */
#ifndef SPRITELOOM_TARGET_H
#define SPRITELOOM_TARGET_H

#define SPRITELOOM_C128 1

/* The first of the eight blocks that BASIC keeps for sprites. */
#define SPRITES_SPARE_BLOCK 56

#include <spriteloom_vic2.h>

#endif
