#include "input/keys.h"

#include "base/number.h"

/* clang-format off */
static const char *const names[KEY_MOUSE_RIGHT + 1] = {
    [0x01] = "escape", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "minus", "equals",
    "backspace",
    [0x0f] = "tab", "q", "w", "e", "r", "t", "y", "u", "i", "o", "p", "left-bracket",
    "right-bracket", "return",
    [0x1d] = "control", "a", "s", "d", "f", "g", "h", "j", "k", "l", "semicolon", "quote",
    "backquote",
    [0x2a] = "shift", "backslash", "z", "x", "c", "v", "b", "n", "m", "comma", "period", "slash",
    "right-shift",
    [0x38] = "alternate", "space", "caps-lock", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8",
    "f9", "f10",
    [0x47] = "home", "up", [0x4a] = "keypad-minus", "left", [0x4d] = "right", "keypad-plus",
    [0x50] = "down", [0x52] = "insert", "delete",
    [0x61] = "undo", "help", "keypad-left-paren", "keypad-right-paren", "keypad-divide",
    "keypad-multiply", "keypad-7", "keypad-8", "keypad-9", "keypad-4", "keypad-5", "keypad-6",
    "keypad-1", "keypad-2", "keypad-3", "keypad-0", "keypad-period", "keypad-enter",
    [KEY_MOUSE_LEFT] = "mouse-left", "mouse-right",
};
/* clang-format on */

static const char *const aliases[][2] = {
    {"esc", "escape"},    {"enter", "return"},     {"ctrl", "control"},
    {"alt", "alternate"}, {"left-shift", "shift"},
};

uint8_t key_from_name(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(aliases); i++) {
        if (g_ascii_strcasecmp(name, aliases[i][0]) == 0) {
            name = aliases[i][1];
        }
    }
    for (size_t key = 0; key < G_N_ELEMENTS(names); key++) {
        if (names[key] && g_ascii_strcasecmp(name, names[key]) == 0) {
            return (uint8_t)key;
        }
    }
    uint32_t scancode = 0;
    /* In decimal it could as well be digits to type. */
    if (*name == '$' || g_ascii_strncasecmp(name, "0x", 2) == 0) {
        number_parse("", name, 1, SCANCODE_LAST, &scancode, NULL);
    }
    return (uint8_t)scancode;
}

char *key_name(uint8_t key) {
    return key < G_N_ELEMENTS(names) && names[key] ? g_strdup(names[key])
                                                   : g_strdup_printf("0x%02x", key);
}
