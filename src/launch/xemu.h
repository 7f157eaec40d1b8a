/* Xemu's xmega65, for the MEGA65. */
#pragma once

#include "launch/target.h"

extern const Emulator xemu_emulator;
