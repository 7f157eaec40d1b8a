/* x16emu, the Commander X16's emulator. It finds its ROM beside itself. */
#pragma once

#include "launch/target.h"

extern const Emulator x16emu_emulator;
