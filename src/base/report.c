#include "base/report.h"

void report_notice(const Reporter *reporter, const char *format, ...) {
    if (!reporter || !reporter->notice) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    reporter->notice(reporter->context, message);
}

void report_progress(const Reporter *reporter, const char *unit, uint64_t done, uint64_t total) {
    if (reporter && reporter->progress) {
        reporter->progress(reporter->context, unit, done, total);
    }
}
