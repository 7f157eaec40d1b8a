#include <spriteloom.h>

#define VIC_CONTROL_A (*(uint8_t *)0xd030)
#define PALETTE_IN_RAM 0x04 /* for the first sixteen colours too */
#define VIC_PALETTES (*(uint8_t *)0xd070)
#define MAPPED 0xc0 /* the palette that REDS, GREENS and BLUES reach */
#define TEXT_TO_MAPPED 2
#define SPRITES_TO_MAPPED 4
#define REDS ((uint8_t *)0xd100)
#define GREENS ((uint8_t *)0xd200)
#define BLUES ((uint8_t *)0xd300)

/* The low nibble is the C65's four-bit value, so the MEGA65's finer bits lie above it. */
static uint8_t swap_nibbles(uint8_t level) {
    return (uint8_t)(level << 4 | level >> 4);
}

/* Characters and sprites may each have another of the four palettes. */
void palette_set(uint8_t number, uint8_t red, uint8_t green, uint8_t blue) {
    uint8_t banks = VIC_PALETTES, shift;
    VIC_CONTROL_A |= PALETTE_IN_RAM;
    for (shift = TEXT_TO_MAPPED; shift <= SPRITES_TO_MAPPED; shift += 2) {
        VIC_PALETTES = (uint8_t)((banks & ~MAPPED) | (banks << shift & MAPPED));
        REDS[number] = swap_nibbles(red);
        GREENS[number] = swap_nibbles(green);
        BLUES[number] = swap_nibbles(blue);
    }
    VIC_PALETTES = banks;
}
