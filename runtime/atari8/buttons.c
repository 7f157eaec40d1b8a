/* The first joystick, the console's keys and the keyboard, which shows one key at a time. */
#include <spriteloom/input.h>

#define REGISTER(address) (*(volatile uint8_t *)(address))
#define ATRACT REGISTER(0x4d)
#define TRIG0 REGISTER(0xd010)
#define CONSOL REGISTER(0xd01f)
#define KBCODE REGISTER(0xd209)
#define SKSTAT REGISTER(0xd20f)
#define PORTA REGISTER(0xd300)

/* Each is low while its key is down. */
enum { CONSOL_START = 0x01, CONSOL_SELECT = 0x02, SKSTAT_KEY = 0x04, SKSTAT_SHIFT = 0x08 };

static uint8_t key_button(void) {
    switch ((uint8_t)(KBCODE & 0x3f)) {
    case 0x2e: /* W */
        return INPUT_UP;
    case 0x3e: /* S */
        return INPUT_DOWN;
    case 0x3f: /* A */
        return INPUT_LEFT;
    case 0x3a: /* D */
        return INPUT_RIGHT;
    case 0x21: /* space */
        return INPUT_FIRE;
    case 0x2f: /* Q */
        return INPUT_FIRE_2;
    case 0x0c: /* Return */
        return INPUT_START;
    default:
        return 0;
    }
}

uint8_t loom_buttons(void) {
    static uint8_t held;
    held = (uint8_t)(~PORTA & 0x0f); /* in the order of the buttons */
    if (!(TRIG0 & 1) || !(SKSTAT & SKSTAT_SHIFT)) {
        held |= INPUT_FIRE;
    }
    if (!(CONSOL & CONSOL_SELECT)) {
        held |= INPUT_FIRE_2;
    }
    if (!(CONSOL & CONSOL_START)) {
        held |= INPUT_START;
    }
    if (!(SKSTAT & SKSTAT_KEY)) {
        held |= key_button();
    }
    if (held) {
        ATRACT = 0; /* the system takes only typing as a sign of life, and would dim the screen */
    }
    return held;
}
