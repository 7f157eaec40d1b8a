/* The machine's RAM, read through the debugger.
 *
 * A question to the debugger costs far more than a page of RAM. So each breakpoint, or site, runs a
 * file of commands that saves the pages that it has lately needed, and only the others are asked
 * for. Pages are never kept from one stop to the next. */
#pragma once

#include "hatari/debugger_console.h"

typedef struct Memory Memory;
typedef struct Site Site;

Memory *memory_new(Console *console, const char *home, uint32_t size);
void memory_free(Memory *memory);

/* Sets a breakpoint that runs `commands` too. Returns NULL if the debugger does not take it. The
 * memory owns the site. */
Site *memory_add_site(Memory *memory, const char *condition, const char *commands);

/* Call at each stop. Returns its site, or NULL if the debugger's answer makes no sense. */
Site *memory_arrive(Memory *memory);

/* Call when the reads for a site are done, to foresee those of its next stop. */
void memory_leave(Memory *memory, Site *site);

/* As read_ram of capture/machine.h. */
const uint8_t *memory_read(Memory *memory, uint32_t address, uint32_t size);

/* Likewise, for a span that is not worth foreseeing. */
const uint8_t *memory_peek(Memory *memory, uint32_t address, uint32_t size);

/* Whether a read has failed through the debugger's fault, not its address's. */
bool memory_has_failed(const Memory *memory);
