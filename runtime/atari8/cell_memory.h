/* The shadows of the text screen's colours; see cell_screen.h. */
#ifndef CELL_MEMORY_H
#define CELL_MEMORY_H

#include <stdint.h>

#define TEXT_BRIGHTNESS (*(uint8_t *)0x2c5) /* text has the hue of its paper */
#define TEXT_PAPER (*(uint8_t *)0x2c6)
#define TEXT_BORDER (*(uint8_t *)0x2c8)

/* What a colour register must hold for a colour name, on this television standard. */
uint8_t loom_tune_color(uint8_t color);

#endif
