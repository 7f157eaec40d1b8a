/* The names of the ST's keys, by their place on a US keyboard. */
#pragma once

#include <stdint.h>

/* Keys are scancodes from 1 to SCANCODE_LAST. The mouse's buttons count as two more. */
enum { SCANCODE_LAST = 0x72, KEY_MOUSE_LEFT, KEY_MOUSE_RIGHT };

/* A name in any letter case, or a scancode such as 0x39. Returns 0 for anything else. */
uint8_t key_from_name(const char *name);

/* Its name, or else its scancode. */
char *key_name(uint8_t key);
