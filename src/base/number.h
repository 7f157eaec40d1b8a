/* Numbers as people type them. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Reads decimal, 0x9dc0 or $9DC0. Anything else, or a value outside minimum..maximum, is a usage
 * error that names `what`, such as "--frames". */
bool number_parse(const char *what, const char *text, uint32_t minimum, uint32_t maximum,
                  uint32_t *value, GError **error);

/* Reads "16x22", each side from 1 to `maximum`, alike. */
bool size_parse(const char *what, const char *text, uint32_t maximum, uint32_t *width,
                uint32_t *height, GError **error);
