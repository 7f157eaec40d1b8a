/* Carries tags through the blitter, from the writes to its registers and its own accesses. */
#pragma once

#include "trace/taint.h"

enum { BLITTER_BASE = 0xff8a00, BLITTER_CONTROL = 0xff8a3c, BLITTER_SIZE = 0x3e };

typedef struct {
    uint8_t registers[BLITTER_SIZE];
    Access reads[3]; /* since its last write */
    unsigned read_count;
    uint32_t shifter, word_in_row;
    unsigned halftone_row;
} Blitter;

/* For the processor's writes from BLITTER_BASE on. */
void blitter_set(Blitter *blitter, Access access);

void blitter_access(Blitter *blitter, Taint *taint, Access access);
