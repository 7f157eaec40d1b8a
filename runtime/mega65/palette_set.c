#include <spriteloom.h>

#define VIC_CONTROL_A (*(uint8_t *)0xd030)
#define PALETTE_IN_RAM 0x04 /* for the first sixteen colours too */
#define REDS ((uint8_t *)0xd100)
#define GREENS ((uint8_t *)0xd200)
#define BLUES ((uint8_t *)0xd300)

/* The low nibble is the C65's four-bit value, so the MEGA65's finer bits lie above it. */
static uint8_t swap_nibbles(uint8_t level) {
    return (uint8_t)(level << 4 | level >> 4);
}

void palette_set(uint8_t number, uint8_t red, uint8_t green, uint8_t blue) {
    VIC_CONTROL_A |= PALETTE_IN_RAM;
    REDS[number] = swap_nibbles(red);
    GREENS[number] = swap_nibbles(green);
    BLUES[number] = swap_nibbles(blue);
}
