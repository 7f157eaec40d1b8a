/* Which command of one frame is which of another. */
#pragma once

#include "stream/frame.h"

enum { UNPAIRED = -1 };

typedef struct {
    int32_t *partners; /* by command of the first list: its index in the second, or UNPAIRED */
    uint32_t paired;   /* commands that have a partner */
    uint32_t jumped;   /* those whose object is in both lists, but too far apart */
} Pairing;

/* Both lists are of Command. The caller frees `partners`. */
Pairing pairing_find(const GArray *first, const GArray *second);

/* The command's ideal rectangle, or failing that its area; in SUBPIXELS. */
Rect command_place(const Command *command);
