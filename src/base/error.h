/* Errors are GErrors whose message is ready to print: the file, the place, the cause and the
 * remedy. The functions here return false, so that a check reads `return error_set(error, ...)`. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define SPRITELOOM_ERROR (g_quark_from_static_string("spriteloom"))

/* ERROR_FULL is a failure that is not damage: nothing more fits within a limit. */
typedef enum { ERROR_FAILED, ERROR_USAGE, ERROR_FULL } ErrorKind;

bool error_set(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The request itself is wrong, whatever the files hold. */
bool error_set_usage(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Sets "PATH: " and the text of errno. */
bool error_set_errno(GError **error, const char *path);
