/* The state of objects, by sprite index. A sprite that follows has no animation, so its offset from
 * the object's first sprite shares those bytes. */
#ifndef ART_OBJECTS_H
#define ART_OBJECTS_H

#include <art_data.h>
#include <spriteloom.h>

#define ROLE_FLIPS 0x03
#define ROLE_ONCE 0x04
#define ROLE_DRESSED 0x08
#define ROLE_FOLLOWS 0x80 /* art_passes.s has the same */
extern uint8_t loom_art_role[SPRITES_MAX], loom_art_layout[SPRITES_MAX];

/* With no animation, the step is the shape. */
#define NO_ANIMATION NO_STEP
extern uint8_t loom_art_animation[SPRITES_MAX], loom_art_step[SPRITES_MAX];
#define loom_art_offset_x loom_art_animation
#define loom_art_offset_y loom_art_step

/* The clock counts updates from 1 to 255, over and over. A step ends when it reaches the object's
 * due time, which is 0 if it has none. */
extern uint8_t loom_art_clock, loom_art_due[SPRITES_MAX];

extern uint8_t loom_art_count;
extern bool loom_art_at_50;

/* The object that these calls are about. cc65 reaches it far faster than an argument. */
extern uint8_t loom_art_n;

/* Makes `n` that object, on its own if it was part of another. False if there is no such sprite. */
bool loom_art_select(uint8_t n);

extern uint8_t loom_art_shape;
void loom_art_wear(void);

/* Goes to the next step: wears its shape, and sets when that ends. */
extern uint8_t loom_art_next;
void loom_art_start_step(void);

/* These two pass over every sprite in every frame, so they are in art_passes.s on a 6502. */

/* Moves loom_art_n down to the next sprite that is due. False if there is none. */
bool loom_art_find_due(void);

/* Puts each sprite that follows where it belongs. */
void loom_art_follow(void);

#endif
