/* How x16emu is stepped, once this folder's library is preloaded into it.
 *
 * The library has a socket, whose number is in the variable REMOTE_VARIABLE. After each picture it
 * sends one status byte, then obeys commands until REMOTE_NEXT. Closing the socket ends x16emu. */
#pragma once

#define REMOTE_VARIABLE "SPRITELOOM_REMOTE"

enum { REMOTE_WIDTH = 640, REMOTE_HEIGHT = 480 };

/* The statuses. */
enum { REMOTE_BOOTING, REMOTE_LOADED };

enum {
    REMOTE_NEXT = 'n',
    REMOTE_PICTURE = 'p',  /* answered with the pixels: blue, green, red and a spare byte each */
    REMOTE_KEY_DOWN = 'd', /* followed by an SDL scancode */
    REMOTE_KEY_UP = 'u',
};
