/* Gets between Hatari's 68000 and its instructions. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    /* Before the first instruction, and the first after each reset or snapshot. `flaw` is NULL if
     * the registers and opcode are where we expect them. */
    void (*started)(const GError *flaw);
    /* Before each instruction at a watched address. */
    void (*reached)(uint32_t address);
} CpuEvents;

/* Call before Hatari's main. */
bool cpu_install(CpuEvents events, GError **error);

/* Call no later than from `started`. With nothing watched, instructions run at no added cost. */
void cpu_watch(uint32_t address);
