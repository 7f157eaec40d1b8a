#include "base/error.h"

#include <errno.h>

G_GNUC_PRINTF(3, 0)
static void set_kind(GError **error, ErrorKind kind, const char *format, va_list arguments) {
    g_propagate_error(error, g_error_new_valist(SPRITELOOM_ERROR, (gint)kind, format, arguments));
}

bool error_set(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set_kind(error, ERROR_FAILED, format, arguments);
    va_end(arguments);
    return false;
}

bool error_set_usage(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set_kind(error, ERROR_USAGE, format, arguments);
    va_end(arguments);
    return false;
}

bool error_set_errno(GError **error, const char *path) {
    return error_set(error, "%s: %s.", path, g_strerror(errno));
}
