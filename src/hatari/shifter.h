/* The ST's video chip, as both adapters need it. */
#pragma once

#include "stream/frame.h"

enum { LOW_WIDTH = 320, WIDE_WIDTH = 640, COLOR_ROWS = 200, MONO_ROWS = 400 };

enum { COLOR_REGISTERS = 0xff8240 };

/* One bit of the first register chooses black on white or white on black. */
void shifter_monochrome_palette(unsigned first_register, Color palette[PALETTE_SIZE]);
