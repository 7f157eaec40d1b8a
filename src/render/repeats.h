/* Games show each picture for several frames. This spots a repeat, so that its work is skipped. */
#pragma once

#include "stream/frame.h"

/* Whether `frame` has the commands and true picture of `last`, which then takes them. */
bool repeats_drawing(Frame *last, const Frame *frame);

/* The same for the palette and its changes. */
bool repeats_palette(Frame *last, const Frame *frame);
