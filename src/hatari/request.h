/* From a request to Hatari's command line. */
#pragma once

#include "hatari/run.h"

bool request_is_for_disk(const HatariRequest *request);

GStrv request_arguments(const HatariRequest *request);
