/* atari800 takes a screenshot only at a key press. This library, preloaded into it, presses the
 * key.
 *
 * Start atari800 with -turbo and a breakpoint on the program's first instruction. Its monitor then
 * reads commands from SHUTTER_COMMANDS, which write SHUTTER_STARTED during the first picture.
 * The variable SHUTTER_FRAMES is "FIRST LAST": the pictures to save. After the last, atari800 exits
 * with 0. */
#pragma once

/* Files in the current folder. */
#define SHUTTER_COMMANDS "monitor.txt"
#define SHUTTER_STARTED "started"

#define SHUTTER_FRAMES "SPRITELOOM_FRAMES"

/* Other exit statuses. */
enum { SHUTTER_NOT_STARTED = 70, SHUTTER_JAMMED, SHUTTER_MISUSED };
