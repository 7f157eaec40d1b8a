#include "play/keyboard.h"

#include "input/keys.h"

/* The key beside the left Shift of a European keyboard. */
#define ISO_KEY "0x60"

/* Letters, digits, arrows, F1 to F10 and most editing keys have the same names in SDL. */
/* clang-format off */
static const char *const other_names[SDL_NUM_SCANCODES] = {
    [SDL_SCANCODE_MINUS] = "minus", [SDL_SCANCODE_EQUALS] = "equals",
    [SDL_SCANCODE_LEFTBRACKET] = "left-bracket", [SDL_SCANCODE_RIGHTBRACKET] = "right-bracket",
    [SDL_SCANCODE_SEMICOLON] = "semicolon", [SDL_SCANCODE_APOSTROPHE] = "quote",
    [SDL_SCANCODE_GRAVE] = "backquote", [SDL_SCANCODE_BACKSLASH] = "backslash",
    [SDL_SCANCODE_NONUSHASH] = "backslash", [SDL_SCANCODE_NONUSBACKSLASH] = ISO_KEY,
    [SDL_SCANCODE_COMMA] = "comma", [SDL_SCANCODE_PERIOD] = "period",
    [SDL_SCANCODE_SLASH] = "slash", [SDL_SCANCODE_CAPSLOCK] = "caps-lock",
    [SDL_SCANCODE_LSHIFT] = "shift", [SDL_SCANCODE_RSHIFT] = "right-shift",
    [SDL_SCANCODE_LCTRL] = "control", [SDL_SCANCODE_RCTRL] = "control",
    [SDL_SCANCODE_LALT] = "alternate", [SDL_SCANCODE_PAGEUP] = "help",
    [SDL_SCANCODE_PAGEDOWN] = "undo",
    [SDL_SCANCODE_KP_DIVIDE] = "keypad-divide", "keypad-multiply", "keypad-minus", "keypad-plus",
    "keypad-enter", "keypad-1", "keypad-2", "keypad-3", "keypad-4", "keypad-5", "keypad-6",
    "keypad-7", "keypad-8", "keypad-9", "keypad-0", "keypad-period",
};
/* clang-format on */

uint8_t keyboard_st_key(SDL_Scancode scancode) {
    const char *name = other_names[scancode];
    return key_from_name(name ? name : SDL_GetScancodeName(scancode));
}
