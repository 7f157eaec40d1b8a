/* The Commodore 64. Programs include <spriteloom.h>. */
#ifndef SPRITELOOM_TARGET_H
#define SPRITELOOM_TARGET_H

#define SPRITELOOM_C64 1

/* Build with a smaller -D SPRITES_MAX for a smaller engine. machine.inc has the same default. */
#if !defined(SPRITES_MAX) && !defined(SPRITELOOM_CELL_LAYER)
#define SPRITES_MAX 32
#endif

#include <spriteloom_vic2.h>

#endif
