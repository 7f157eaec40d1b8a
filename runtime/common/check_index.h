/* IS_SPRITE(n) tells whether an index may be used. A debug build also reports one that may not. */
#ifndef CHECK_INDEX_H
#define CHECK_INDEX_H

#include <spriteloom/sprites.h>

#ifdef SPRITELOOM_DEBUG
/* A function, because cc65 2.19 crashes on the same test in line. */
bool loom_check_index(uint8_t n);
#define IS_SPRITE(n) loom_check_index(n)
#else
#define IS_SPRITE(n) ((n) < SPRITES_MAX)
#endif

#endif
