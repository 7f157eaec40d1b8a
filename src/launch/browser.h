/* Runs a web page: in the user's browser, or in headless Chromium up to a screenshot. */
#pragma once

#include "launch/target.h"

extern const Emulator browser_emulator;
