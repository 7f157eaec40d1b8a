/* The atari800 emulator. It takes no settings. */
#pragma once

#include "launch/target.h"

extern const Emulator atari800_emulator;
