/* The sprite layer's state, for its C. oam.inc has the same for its assembly. */
#ifndef OAM_H
#define OAM_H

#include <check_index.h>
#include <spriteloom/sprites.h>

#define HIDDEN 0xff
#define GROUPS 8

/* The PPU has no use for this bit of an attribute. Here it asks for an inked shape's second tile.
 */
#define ATTRIBUTE_SECOND_INK 0x04
#define ATTRIBUTE_COLOR (ATTRIBUTE_SECOND_INK | 0x03)

extern uint8_t loom_count, loom_tile[], loom_attribute[];

/* For each group, the block of OAM that has its tiles and attributes. */
extern uint8_t loom_block_of[GROUPS];
#define LOOKS_CHANGED(n) (loom_block_of[(n) & (GROUPS - 1)] = GROUPS)

/* The tiles from the solid shape's on are in pairs: a shape in colour 1, and then in colour 2. */
#ifdef SPRITELOOM_OWN_CHR
#define SOLID_TILE 0
#else
extern const uint8_t loom_solid_tile;
#define SOLID_TILE loom_solid_tile
#endif

/* Start and stop the DMA. Starting leaves a plan that is on show as it is. */
void loom_oam_start(void);
void loom_oam_stop(void);

#endif
