/* Reads PNG files of any kind. The stored colours are taken as they are: gamma and colour profiles
 * are passed over, so that a picture is the same however it was saved. */
#pragma once

#include "picture/picture.h"

#include <stdbool.h>

enum { PNG_FILE_SIZE_LIMIT = 1 << 26, PNG_SIDE_LIMIT = 8192, PNG_PIXEL_LIMIT = 1 << 24 };

/* `indices` may be NULL. Otherwise it gets those of an indexed file, and is left alone for others.
 */
bool png_load(const char *path, ColorPicture *picture, IndexedPicture *indices, GError **error);

/* Goes by the header alone. 0 for a file that png_load would refuse by its header. */
uint64_t png_count_pixels(const char *path);

/* png_load from memory; the message does not name a file. */
bool png_decode(GBytes *file, ColorPicture *picture, IndexedPicture *indices, GError **error);
