/* What C sees of the quadrant layer; objects.inc and shapes.s say more. */
#ifndef OBJECTS_H
#define OBJECTS_H

#include <spriteloom.h>

#define HIDDEN 0xff /* as a y */
#define STALE 1     /* as a drawn y */

extern uint8_t loom_count, loom_shape[], loom_drawn_y[];
extern uint8_t loom_under[9 * SPRITES_MAX];
extern const uint8_t loom_shape_low[], loom_shape_high[], loom_quadrant_codes[16];

#ifdef SPRITELOOM_DEBUG
void loom_report_index(uint8_t n);
/* Not written with ||, on which cc65 2.19 crashes. */
#define IS_SPRITE(n) ((n) < loom_count ? 1 : (loom_report_index(n), 0))
#else
#define IS_SPRITE(n) ((n) < SPRITES_MAX)
#endif

#endif
