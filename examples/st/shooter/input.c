/* The joystick in port 1, or the arrow keys and the space bar. */
#include "game.h"

enum { RELEASED = 0x80, FIRST_PACKET = 0xf6, JOYSTICK_1_PACKET = 0xff };

volatile bool player_present;
static volatile unsigned joystick, keys;

static unsigned control_of(unsigned scancode) {
    switch (scancode) {
    case 0x48:
        return UP;
    case 0x50:
        return DOWN;
    case 0x4b:
        return LEFT;
    case 0x4d:
        return RIGHT;
    case 0x39:
        return FIRE;
    default:
        return 0;
    }
}

/* Called by the interrupt with each byte from the keyboard. */
void input_receive(unsigned byte) {
    static const uint8_t packet_sizes[] = {7, 5, 2, 2, 2, 2, 6, 2, 1, 1};
    static unsigned packet, bytes_left;
    if (bytes_left > 0) {
        bytes_left--;
        if (packet == JOYSTICK_1_PACKET) {
            joystick = byte;
        }
    } else if (byte >= FIRST_PACKET) {
        packet = byte;
        bytes_left = packet_sizes[byte - FIRST_PACKET];
    } else if (byte & RELEASED) {
        keys &= ~control_of(byte - RELEASED);
    } else {
        keys |= control_of(byte);
    }
    if (input_read()) {
        player_present = true;
    }
}

unsigned input_read(void) {
    return joystick | keys;
}
