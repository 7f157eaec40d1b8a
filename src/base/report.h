/* How a job talks to the user while it runs. Jobs never print; they are given a Reporter. */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct {
    void (*notice)(void *context, const char *message);
    /* `total` is 0 where the length of the job is unknown. May be called very often. */
    void (*progress)(void *context, const char *unit, uint64_t done, uint64_t total);
    void *context;
} Reporter;

/* Both accept a NULL reporter, and one that lacks the callback. */
void report_notice(const Reporter *reporter, const char *format, ...) G_GNUC_PRINTF(2, 3);
void report_progress(const Reporter *reporter, const char *unit, uint64_t done, uint64_t total);
