/* Reads what Hatari's debugger prints. Each function returns false if it is not there. */
#pragma once

#include "capture/machine.h"

#include <stdbool.h>

/* Where the machine stands. */
typedef struct {
    uint32_t pc, vertical_blanks, frame_cycles, line;
    uint32_t registers[REGISTER_COUNT]; /* not at the prompt */
} Stop;

/* The number that follows `label`. */
bool answer_number(const char *text, const char *label, unsigned base, uint32_t *number);

/* From the answers to `info default` and to `r`. */
bool answer_place(const char *text, Stop *stop);
bool answer_registers(const char *text, Stop *stop);
