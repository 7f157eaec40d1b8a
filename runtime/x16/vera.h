/* VERA's registers and memory, as on the production board. cc65 2.19's <cx16.h> describes an
 * earlier one. vera.inc has the same for assembly. Everything that the library uses lies above
 * $10000, so addresses here leave that bit out. */
#ifndef VERA_H
#define VERA_H

#include <stdint.h>

#define VERA_LOW (*(volatile uint8_t *)0x9f20)
#define VERA_MIDDLE (*(volatile uint8_t *)0x9f21)
#define VERA_HIGH (*(volatile uint8_t *)0x9f22)
#define VERA_DATA (*(volatile uint8_t *)0x9f23)
#define VERA_CONTROL (*(volatile uint8_t *)0x9f25)
#define VERA_VIDEO (*(volatile uint8_t *)0x9f29)
#define VERA_BORDER (*(volatile uint8_t *)0x9f2c)

#define VIDEO_SPRITES 0x40

/* For VERA_HIGH: how far the address moves after each access. */
#define STEP_0 0x01
#define STEP_1 0x11
#define STEP_2 0x21
#define STEP_8 0x41

#define VRAM_SHAPES 0x3000U
#define VRAM_TEXT 0xb000U /* a page for each row; a code and a colour for each cell */
#define VRAM_PALETTE 0xfa00U
#define VRAM_ATTRIBUTES 0xfc00U

/* Points VERA_DATA at an address. */
void loom_vera_seek(uint16_t address, uint8_t step);

#endif
