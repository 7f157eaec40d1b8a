/* The inside of the X16's sprite layer.
 *
 * VERA has one attribute table and reads it on every line. So an update stages its plan in a copy
 * of the table in video memory, and the vertical blank's interrupt copies over those of a sprite's
 * eight bytes that may have changed. Sprite n is in slot n unless a line is crowded; then the slots
 * rotate. */
#ifndef ENGINE_H
#define ENGINE_H

#include <screen.h>
#include <spriteloom/sprites.h>

#define SIZE_AND_INK(color) (0x50 | (((color) + 1) & 0x0f)) /* 16 by 16, and a palette row */
#define FIRST_SHAPE (0x800 + (VRAM_SHAPES >> 5))            /* VERA counts in 32 bytes */

#define IN_FRONT_OF_LAYERS 0x0c /* as DEPTH, whose low bits are the flips */

#define SLOTS 128
#define SLOT_GROUP 16 /* slots are taken so many at a time */
#define HIDDEN 0      /* as loom_y: wholly above the picture */
#define HIDDEN_LINE 240

/* The bytes of a sprite's attributes. */
enum {
    SHAPE_LOW,
    SHAPE_HIGH,
    X_LOW,
    X_HIGH,
    Y_LOW,
    Y_HIGH,
    DEPTH,
    SIZE_AND_COLOR,
    ATTRIBUTE_BYTES
};

extern uint8_t loom_count, loom_slots;

/* As VERA takes them. */
extern uint8_t loom_shape_low[], loom_shape_high[], loom_size_and_color[], loom_depth[];

/* A bit for each of those attribute bytes that has changed since the last update. */
extern uint8_t loom_changed;

/* Likewise, those that sprites_begin has made the same for all, and those that may differ since. */
extern uint8_t loom_reset, loom_varied;

/* At each multiple of SLOT_GROUP, the next one, in a ring of loom_slots. */
extern uint8_t loom_next_group[];

/* If not NULL, each update has it link that ring anew. It takes the group whose turn it is to be
 * first, and returns the one that is. */
extern uint8_t (*loom_order_groups)(uint8_t start);

/* Where the last update staged its plan. */
extern uint8_t loom_stage_page;

extern bool loom_shape_0_loaded;

void loom_start_uploads(void);
void loom_stop(void);

#ifdef SPRITELOOM_DEBUG
void loom_report_index(uint8_t n);
#define IS_SPRITE(n) ((n) < loom_count ? 1 : (loom_report_index(n), 0))
#else
#define IS_SPRITE(n) ((n) < loom_count)
#endif

#endif
