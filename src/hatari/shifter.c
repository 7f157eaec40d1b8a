#include "hatari/shifter.h"

#include "picture/st_color.h"

void shifter_monochrome_palette(unsigned first_register, Color palette[PALETTE_SIZE]) {
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        palette[i] = st_color(0);
    }
    palette[first_register & 1 ? 0 : 1] = st_color(0xfff);
}
