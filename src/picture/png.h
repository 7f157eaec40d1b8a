/* PNG files. Each is replaced in one step, so a failure leaves what was there. */
#pragma once

#include "picture/picture.h"

#include <stdbool.h>

/* Writes RGB if every pixel is opaque, and RGBA otherwise. */
bool png_save_color(const char *path, const ColorPicture *picture, GError **error);

/* Keeps the indices. Those past the palette, such as INDEX_TRANSPARENT, are transparent. */
bool png_save_indexed(const char *path, const IndexedPicture *picture, const Color *palette,
                      uint32_t palette_size, GError **error);
