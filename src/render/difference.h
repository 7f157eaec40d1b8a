/* How the indices that commands draw differ from the true picture, which has the same size. */
#pragma once

#include "stream/frame.h"

typedef struct {
    uint32_t compared; /* pixels that are not colour 0 in one picture or both */
    uint32_t wrong;
    Rect bounds; /* of the wrong ones */
} Difference;

Difference difference_measure(const IndexedPicture *truth, const IndexedPicture *drawn);

/* Writes three panels: the true picture, the commands', and a map of their differences whose
 * colours do not depend on the palette. */
bool difference_save(const char *path, const Frame *frame, const IndexedPicture *drawn,
                     GError **error);
