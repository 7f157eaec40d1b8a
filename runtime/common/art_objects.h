/* The state of objects, by sprite index. A sprite that follows has no animation, so its offset from
 * the object's first sprite shares those bytes. */
#ifndef ART_OBJECTS_H
#define ART_OBJECTS_H

#include <art_data.h>
#include <spriteloom.h>

#define ROLE_FLIPS 0x03
#define ROLE_ONCE 0x04
#define ROLE_DRESSED 0x08
#define ROLE_FOLLOWS 0x80 /* art_follow.s has the same */
extern uint8_t loom_art_role[SPRITES_MAX], loom_art_layout[SPRITES_MAX];

/* With no animation, the step is the shape. */
#define NO_ANIMATION 0xff
extern uint8_t loom_art_animation[SPRITES_MAX], loom_art_step[SPRITES_MAX];
#define loom_art_offset_x loom_art_animation
#define loom_art_offset_y loom_art_step

/* The clock counts updates from 1 to 255, over and over. A step ends when it reaches the object's
 * due time, which is 0 if it has none. */
extern uint8_t loom_art_clock, loom_art_due[SPRITES_MAX];

extern uint8_t loom_art_count;
extern uint8_t loom_art_duration; /* STEP_FRAMES_AT_60 or _50 */

/* The object that these calls are about. cc65 reaches it far faster than an argument. */
extern uint8_t loom_art_n;

/* Makes `n` that object, on its own if it was part of another. False if there is no such sprite. */
bool loom_art_select(uint8_t n);

void loom_art_wear(uint8_t shape);

/* Wears the shape of the present step, and sets when that ends. */
void loom_art_start_step(const uint8_t *animation);

/* Puts each sprite that follows where it belongs. */
void loom_art_follow(void);

#endif
