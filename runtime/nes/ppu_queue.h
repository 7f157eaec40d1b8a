/* The queue of writes that wait for the vertical blank. Each call adds one entry for
 * loom_ppu_address, and first waits for room if it must. They leave cc65's temporaries alone. */
#ifndef PPU_QUEUE_H
#define PPU_QUEUE_H

#include <stdint.h>

/* What fits in one vertical blank. */
#define PPU_RUN_LIMIT 32
#define PPU_QUADS_LIMIT 64

extern uint16_t loom_ppu_address;

void loom_ppu_put(uint8_t value);

/* From 1 to PPU_RUN_LIMIT bytes at loom_ppu_source. This one clobbers ptr1. */
extern const uint8_t *loom_ppu_source;
void loom_ppu_run(uint8_t size);

/* loom_ppu_filler, four times over for each of 1 to PPU_QUADS_LIMIT. Takes a blank to itself. */
extern uint8_t loom_ppu_filler;
void loom_ppu_fill(uint8_t quads);

#endif
