/* Collisions between boxes, which follow their sprites.
 *
 *     sprites_set_box(SHIP, 2, 4, 12, 10);
 *     ...
 *     enemy = sprites_hit(SHIP, FIRST_ENEMY, ENEMIES, ART_ENEMY_SPRITES);
 *     if (enemy != SPRITES_NONE) ...
 *
 * Boxes collide if they share a pixel where their sprites are now, drawn yet or not. A hidden
 * sprite collides with nothing, and no sprite with itself. An object of several sprites has one
 * box, that of its first. */
#ifndef SPRITELOOM_COLLIDE_H
#define SPRITELOOM_COLLIDE_H

#include <stdbool.h>
#include <stdint.h>

#define SPRITES_NONE 255

/* A box ends at most so many pixels from its sprite's corner; more is cut off. */
#define SPRITES_BOX_REACH 80

/* A box starts as one whole sprite, and lasts until it is set again. An empty one hits nothing. */
void sprites_set_box(uint8_t n, uint8_t left, uint8_t top, uint8_t width, uint8_t height);

bool sprites_collide(uint8_t a, uint8_t b);

/* Tries `count` sprites, from `first` on and `step` indices apart: 1, or the sprites of one object.
 * Returns the first that collides with `n`, or SPRITES_NONE. */
uint8_t sprites_hit(uint8_t n, uint8_t first, uint8_t count, uint8_t step);

#endif
