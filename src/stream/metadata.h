/* What a stream says of its origin: a GTree of text by text key, which owns both. */
#pragma once

#include <glib.h>

GTree *metadata_new(void);

/* Takes both strings. A new key is dropped once there are METADATA_ENTRY_LIMIT. */
void metadata_take(GTree *metadata, char *key, char *value);
