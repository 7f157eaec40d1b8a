/* Runs a program in Hatari to find out how it draws, or what the request's profile misses. */
#pragma once

#include "hatari/run.h"

#include <jansson.h>

/* Returns the findings. Unless they are NULL, it also writes a profile to `output`, and contact
 * sheets into the folder `sheets`. `request->profile` may be the name of an installed one. */
json_t *hatari_discover(const HatariRequest *request, const char *output, const char *sheets,
                        const Reporter *reporter, GError **error);
