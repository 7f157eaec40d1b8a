/* Tells listeners of every instruction and of every access to data, by wrapping the functions of
 * Hatari's memory banks. Instruction fetches have functions of their own, which stay as they are.
 */
#pragma once

#include "hatari/preload/symbols.h"
#include "trace/events.h"

/* Call no later than from the CPU's `started`. */
void bus_listen(const TraceListener *listeners, size_t count);
bool bus_has_listeners(void);

/* Call after each reset and at each frame, since Hatari may have mapped other banks. Fails if the
 * banks are not as expected, or RAM has moved. */
bool bus_attach(GError **error);

void bus_before_instruction(uint32_t opcode);
void bus_after_instruction(void);
