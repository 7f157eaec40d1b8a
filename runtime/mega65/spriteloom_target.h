/* The MEGA65, in C64 mode at 40 MHz. Programs include <spriteloom.h>. */
#ifndef SPRITELOOM_TARGET_H
#define SPRITELOOM_TARGET_H

#define SPRITELOOM_MEGA65 1

#if !defined(SPRITES_MAX) && !defined(SPRITELOOM_CELL_LAYER)
#define SPRITES_MAX 64 /* machine.inc has the same default */
#endif

/* As on the C64. */
#define SPRITES_SPARE_BLOCK 13

/* NTSC shows 240 lines. */
#define LOOM_NTSC_TOP 30
#define LOOM_NTSC_BOTTOM 241

#include <spriteloom_vic2.h>

/* Gives colour `number`, of 256, eight bits each of red, green and blue. A sprite can have any. */
void palette_set(uint8_t number, uint8_t red, uint8_t green, uint8_t blue);

#endif
