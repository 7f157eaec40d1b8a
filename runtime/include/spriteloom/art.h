/* Shows converted art: named shapes, animations and flips, on objects of any size.
 *
 *     #include "ship.h"                       made from ship.png by `spriteloom build`
 *
 *     art_begin(ART_SHIP_SPRITES);
 *     art_play(0, ANIM_SHIP_FLY);
 *     for (;;) {
 *         sprites_place(0, x, y);
 *         art_update();
 *         sprites_update();
 *         frame_wait();
 *     }
 *
 * An object is known by the index of its first sprite. Art that is larger than one sprite also
 * takes the indices after it, and art_update makes those follow the first. So an object is placed,
 * moved and hidden as that one sprite is.
 *
 * For ship.png with a tag or a frame called "fly", the generated header has:
 *
 *     SHAPE_SHIP, SHAPE_SHIP_3, SHAPE_SHIP_FLY     frames, numbered in a row
 *     ANIM_SHIP, ANIM_SHIP_FLY                     all of the frames, and a tag's
 *     ART_SHIP_SPRITES, ART_SHIP_FLY_SPRITES       the indices that an object needs on this machine
 *     ART_SHIP_WIDTH, _HEIGHT, _FRAMES             likewise for the file, and for each name
 *     ART_FLIP_X, ART_FLIP_Y                       if the art was converted with that flip
 *
 * An index, shape or animation that does not exist does nothing. */
#ifndef SPRITELOOM_ART_H
#define SPRITELOOM_ART_H

#include <stdbool.h>
#include <stdint.h>

/* In place of sprites_begin, which it calls: also gives the video chip the art and its colours. */
void art_begin(uint8_t count);

/* Gives an object a shape, with its colours, and stops its animation. */
void art_show(uint8_t n, uint8_t shape);

/* Starts an animation, unless the object is in the middle of that one. */
void art_play(uint8_t n, uint8_t animation);

/* The same, but even one that loops stops on its last frame. */
void art_play_once(uint8_t n, uint8_t animation);

/* False until the last frame of the object's animation has had its time. */
bool art_ended(uint8_t n);

/* Mirrors the object within its frame, from now on: 0, or a sum of ART_FLIP_X and ART_FLIP_Y. */
void art_flip(uint8_t n, uint8_t flips);

/* Once a frame, after moving objects and before sprites_update. */
void art_update(void);

#endif
