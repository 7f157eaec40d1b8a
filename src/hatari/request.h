/* From a request to Hatari's command line. */
#pragma once

#include "hatari/run.h"

GStrv request_arguments(const HatariRequest *request);
