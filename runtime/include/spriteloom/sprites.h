/* Moving objects: a position, a shape and a colour each, moved by index and drawn once a frame.
 *
 *     sprites_begin(12);
 *     for (;;) {
 *         frame_wait();
 *         sprites_place(0, SPRITES_ORIGIN_X + x, SPRITES_ORIGIN_Y + y);
 *         sprites_update();
 *     }
 *
 * Positions are stage pixels; the playfield starts at SPRITES_ORIGIN_X, SPRITES_ORIGIN_Y. Nothing
 * shows until sprites_update, and every call is safe at any raster line. An index past the count
 * does nothing, and a debug build reports it.
 *
 * The target's <spriteloom_target.h> defines SPRITES_MAX, _PER_LINE, _WIDTH, _HEIGHT, _STEP_X,
 * _STEP_Y, _RESTORES, _EXTENDS, _ORIGIN_X and _ORIGIN_Y. It may put a faster macro in front of a
 * call; such a macro evaluates each argument once. */
#ifndef SPRITELOOM_SPRITES_H
#define SPRITELOOM_SPRITES_H

#include <spriteloom_target.h>
#include <stdbool.h>
#include <stdint.h>

/* All the set-up that is needed. Sprites start hidden, solid, and in a colour that shows. */
void sprites_begin(uint8_t count);

/* Gives back interrupts and registers, as for a disk load. */
void sprites_end(void);

/* A position off the stage hides the sprite. */
void(sprites_place)(uint8_t n, uint16_t x, uint16_t y);

/* A shape is the layer's own handle: a sprite block, tile, quadrant shape or character. */
void sprites_set_shape(uint8_t n, uint8_t shape);
void sprites_set_color(uint8_t n, uint8_t color);

/* Until it is placed again. */
void sprites_hide(uint8_t n);

/* Lets sprites show above and below the playfield, where SPRITES_EXTENDS is 1. */
void sprites_extend(bool on);

/* Builds the frame's plan and hands it over whole. Returns how many sprites draw. */
uint8_t sprites_update(void);

/* The same between raster_clear and raster_commit, which hands it over. */
uint8_t sprites_plan(void);

/* How many sprites the last plan had no room for. The loss rotates among them. */
uint8_t sprites_dropped(void);

/* Keeps `count` sprites from `first` on out of that loss: the player, or its object. A count above
 * 4 is taken as 4, and 0 frees them. It lasts until the next call. */
void sprites_protect(uint8_t first, uint8_t count);

/* What a character sprite leaves behind. */
void sprites_set_background(uint8_t code);

/* The range of top-left corners at which a whole sprite shows. It follows sprites_extend. */
uint16_t sprites_left(void);
uint16_t sprites_right(void);
uint16_t sprites_top(void);
uint16_t sprites_bottom(void);

#endif
