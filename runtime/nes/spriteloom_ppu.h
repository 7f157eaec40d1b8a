/* The NES's picture processor, safe to call at any line. Programs include <spriteloom.h>.
 *
 * Writes wait in a queue for the vertical blank, and keep their order. A call that finds the queue
 * full waits for it to be sent, so none is lost. They are the main program's to call, not the frame
 * hook's.
 *
 * Sending disturbs $2000 and the scroll, which cannot be read, so the library restores what it was
 * last told. It writes to neither in a frame in which it has nothing to send or change. */
#ifndef SPRITELOOM_PPU_H
#define SPRITELOOM_PPU_H

#include <stdint.h>

#define PPU_NAME_TABLE(n) (0x2000 + 0x400 * (n))
#define PPU_ATTRIBUTES(n) (PPU_NAME_TABLE(n) + 0x3c0)
#define PPU_BACKGROUND_PALETTES 0x3f00
#define PPU_SPRITE_PALETTES 0x3f10

/* The number of the tile at an address in CHR ROM. */
#define PPU_TILE(address) ((uint8_t)((uint16_t)(address) >> 4))

#define PPU_MASK_OFF 0x00
#define PPU_MASK_ON 0x1e

void ppu_write(uint16_t address, const void *data, uint16_t size);
void ppu_fill(uint16_t address, uint8_t value, uint16_t size);

/* Returns when everything in the queue has been sent. */
void ppu_flush(void);

/* These three take effect in the next vertical blank. x is below 512, and y below 480. */
void ppu_set_scroll(uint16_t x, uint16_t y);

/* $2000. The NMI stays on, and the scroll chooses the name table. */
void ppu_set_control(uint8_t value);

/* $2001. When it turns the picture off it waits for that; until the picture is turned on again,
 * writes are sent at once, and the program may use $2006 and $2007 itself. */
void ppu_set_mask(uint8_t value);

#endif
