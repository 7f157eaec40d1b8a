/* What a request comes to, and Hatari's command line for it. */
#pragma once

#include "hatari/run.h"

/* These are NULL if there is none. Drive A is 0. */
const char *request_snapshot(const HatariRequest *request);
const char *request_disk(const HatariRequest *request, unsigned drive);

/* Reads its script. With none, the script is empty. */
InputScript *request_script(const HatariRequest *request, GError **error);

/* `more` are options that override the user's. */
GStrv request_arguments(const HatariRequest *request, const char *const *more);
