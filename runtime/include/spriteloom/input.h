/* The player's controls: joystick, pad and keyboard as one set of buttons.
 *
 *     uint8_t held = input_read();                       once a frame
 *     if (held & INPUT_LEFT) ...
 *     if (input_pressed() & INPUT_FIRE) ...
 *
 * It needs no set-up, and the machine's own keyboard routines go on working. On a keyboard,
 * W, A, S and D steer, space fires, Q is the second fire and Return is start; the X16 has the
 * keys that its KERNAL makes a pad of. */
#ifndef SPRITELOOM_INPUT_H
#define SPRITELOOM_INPUT_H

#include <stdint.h>

#define INPUT_UP 0x01
#define INPUT_DOWN 0x02
#define INPUT_LEFT 0x04
#define INPUT_RIGHT 0x08
#define INPUT_FIRE 0x10
#define INPUT_FIRE_2 0x20 /* a joystick with one button has only the keys for these two */
#define INPUT_START 0x80

/* The buttons that are held now, on any device. */
uint8_t input_read(void);

/* Those that the last input_read found held, and the one before it did not. */
uint8_t input_pressed(void);

#endif
