/* A grid of small pictures, enlarged and numbered from 0, for people to look through. */
#pragma once

#include "picture/picture.h"

/* `palette` has an entry for every index but INDEX_TRANSPARENT, which shows as a chequer. The
 * pictures may differ in size, and there is at least one. */
void contact_sheet_draw(const IndexedPicture *pictures, uint32_t count, const Color *palette,
                        ColorPicture *sheet);
