/* Writes several files into a folder so that a failure leaves the folder as it was: they are made
 * in a hidden folder inside it, and moved into place together at the end. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Staging Staging;

/* Makes `folder` if need be. */
Staging *staging_new(const char *folder, GError **error);

/* Where to write the file that will be `name`, which may be in a subfolder. The path belongs to the
 * staging. */
const char *staging_path(Staging *staging, const char *name);

/* Moves the files into place, in the order in which they were named. */
bool staging_commit(Staging *staging, GError **error);

void staging_free(Staging *staging);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Staging, staging_free)
