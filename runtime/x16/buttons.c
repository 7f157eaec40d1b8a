/* The first pad, and the pad that the KERNAL makes of the keyboard. */
#include <spriteloom/input.h>

#define JOYSTICK_GET 0xff56

enum { KEYBOARD, FIRST_PAD };
enum { PAD_DIRECTIONS = 0x0f, PAD_START = 0x10, PAD_B = 0x80, PAD_A = 0x8000 };

/* The pad has right, left, down and up, which is the buttons' order backwards. */
static const uint8_t directions[16] = {0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};

/* A button's bit is low while it is held. */
#define read_pad(number) ((uint16_t(*)(uint8_t))JOYSTICK_GET)(number)

uint8_t loom_buttons(void) {
    static uint16_t pad;
    static uint8_t held;
    pad = read_pad(KEYBOARD);
    pad = ~(pad & read_pad(FIRST_PAD));
    held = directions[pad & PAD_DIRECTIONS];
    if (pad & PAD_A) {
        held |= INPUT_FIRE;
    }
    if (pad & PAD_B) {
        held |= INPUT_FIRE_2;
    }
    if (pad & PAD_START) {
        held |= INPUT_START;
    }
    return held;
}
