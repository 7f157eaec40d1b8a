/* FCEUX, for the NES. It is steered by a Lua script, and needs no display for a screenshot. */
#pragma once

#include "launch/target.h"

extern const Emulator fceux_emulator;
