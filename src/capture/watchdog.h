/* Interrupts the calling thread each time it has used WATCHDOG_TICK_MS of processor time. Unlike a
 * Lua count hook it costs nothing between ticks, and reaches into library calls and finalizers. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <time.h>

enum { WATCHDOG_TICK_MS = 50 };

typedef struct {
    void (*tick)(void *context); /* runs as a signal handler, and may jump out of it */
    void *context;
    timer_t timer;
} Watchdog;

/* `watchdog` must not move until it is stopped. */
bool watchdog_start(Watchdog *watchdog, GError **error);
void watchdog_stop(Watchdog *watchdog);
