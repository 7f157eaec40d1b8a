/* What no command explains, cut from the true picture. */
#pragma once

#include "picture/picture.h"

enum { PATCH_SIDE = 32 };

typedef struct {
    int32_t x, y;
    IndexedPicture picture; /* INDEX_TRANSPARENT where the commands are right */
} Patch;

/* Returns an array of Patch, which is empty if the pictures agree. They have the same size. */
GArray *fill_in_find(const IndexedPicture *truth, const IndexedPicture *drawn);
