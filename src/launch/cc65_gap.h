/* Keeping the last byte of the VIC-II's first bank out of a program. The chip draws that byte
 * between opened borders, so code there shows as stripes. ld65 cannot leave a hole in a segment, so
 * zeros are linked in before the module that would cover it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char segment[64];
    unsigned before; /* the index of the object that the zeros go before */
    unsigned size;
} Cc65Gap;

/* Whether the program that was linked from so many objects needs a gap: it opens the border, covers
 * the byte, and never chooses a bank. */
bool cc65_find_gap(const char *program_file, const char *map_file, unsigned objects, Cc65Gap *gap);
