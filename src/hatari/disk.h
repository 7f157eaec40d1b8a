/* Floppy images. Hatari takes a drive with an unreadable one for empty, so they are checked before
 * it starts. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Hatari goes by the extension. */
bool disk_is_named_as_one(const char *path);

/* Checks the name, the header, and that no track is cut off. Of compressed images, only the header.
 */
bool disk_check(const char *path, GError **error);
