/* Sprites that move by themselves, and where they have got to.
 *
 *     sprites_launch(SHOT, sprites_x(SHIP), sprites_y(SHIP), 0, -5 * SPRITES_PIXEL / 2);
 *     ...
 *     for (i = sprites_move(); i--;) {                   once a frame
 *         recycle(sprites_gone[i]);
 *     }
 *
 * A velocity is in 256ths of a pixel a move, and less than 16 pixels either way; more is cut down
 * to that. It starts as 0 and lasts until it is set again, through hiding, placing and
 * sprites_begin. An object of several sprites is moved by its first. */
#ifndef SPRITELOOM_MOTION_H
#define SPRITELOOM_MOTION_H

#include <stdbool.h>
#include <stdint.h>

#define SPRITES_PIXEL 256

/* Keeps the fraction of a pixel that the sprite has covered, so it may be called in every frame. */
void sprites_set_velocity(uint8_t n, int16_t dx, int16_t dy);

/* Places a sprite exactly on a pixel, and sets its velocity. */
void sprites_launch(uint8_t n, uint16_t x, uint16_t y, int16_t dx, int16_t dy);

/* Adds its velocity to each sprite that is not hidden. Hides those that this takes off the stage,
 * lists them in sprites_gone, highest first, and returns how many they are. */
uint8_t sprites_move(void);
extern uint8_t sprites_gone[];

/* Where a sprite is, in whole pixels. A hidden one has no position. */
uint16_t sprites_x(uint8_t n);
uint16_t sprites_y(uint8_t n);
bool sprites_hidden(uint8_t n);

#endif
