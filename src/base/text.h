/* Text files as editors save them. */
#pragma once

#include <glib.h>

/* Returns the file without its byte-order mark. UTF-16 is refused, without naming the file. */
GBytes *text_from_bytes(GBytes *file, GError **error);

/* file_read, then text_from_bytes. */
GBytes *text_read(const char *path, size_t limit, GError **error);
