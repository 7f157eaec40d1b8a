/* What `spriteloom shapes` writes, and what the art calls ask of a machine.
 *
 * A machine has an art_load.c and, if it is a 6502, an art_stage.inc that says how positions are
 * stored. It may have its own of these:
 *
 *     art_store.h    is included just before the tiles. It chooses their segment, and defines
 *                    ART_ROOM, the spare bytes to put after them. It may use ART_TILES, their
 *                    count, and ART_STYLES, the sum of their styles
 *     art_sprite.h   defines ART_SET_TILE(n, tile) and ART_PAINT(n, color, style). Their arguments
 *                    are static bytes, and they may change all but `n` */
#ifndef ART_DATA_H
#define ART_DATA_H

#include <stdint.h>

/* A look is a shape, flipped or not: a head, the number of each sprite's tile, and then each
 * sprite's part. Looks whose parts are the same have the same layout, unless that is 0. */
enum { LOOK_LAYOUT, LOOK_SPRITES, LOOK_TILES };
enum { PART_COLOR, PART_STYLE, PART_X, PART_Y, PART_SIZE };
extern const uint8_t *const *const loom_art_looks[]; /* by flips, then by shape */
extern const uint8_t *const loom_art_unflipped[];    /* the first of those */
extern const uint8_t loom_art_last_shape, loom_art_has_followers;

/* An animation is known by its first step. A step lasts so many frames, at 60 and at 50 a second.
 * The one after an animation's last is its first, or NO_STEP. */
#define NO_STEP 0xff
extern const uint8_t loom_art_step_shape[], loom_art_step_next[];
extern const uint8_t loom_art_step_at_60[], loom_art_step_at_50[];
extern const uint8_t loom_art_step_count;

/* In the machine's own format. A colour is its number or, where colours are not fixed, a byte each
 * of red, green and blue. */
extern const uint8_t loom_art_tiles[], loom_art_tile_count;
extern const uint8_t loom_art_colors[], loom_art_color_count;

/* Hands the tiles and colours to the video chip. art_begin calls it after sprites_begin. */
void loom_art_load(void);

#endif
