/* The output of --json. */
#pragma once

#include <jansson.h>

/* Prints `value` on standard output, and takes its reference. */
void cli_print_json(json_t *value);
