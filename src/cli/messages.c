#include "cli/cli.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

/* A terminal's progress line is redrawn in place; a log gets a new line now and then. */
enum { TERMINAL_INTERVAL_US = G_USEC_PER_SEC / 4, LOG_INTERVAL_US = 5 * G_USEC_PER_SEC };

static bool progress_line_shows;

void cli_end_progress(void) {
    if (progress_line_shows) {
        fputs("\r\033[K", stderr);
        progress_line_shows = false;
    }
}

void cli_say(const char *message) {
    cli_end_progress();
    fprintf(stderr, "spriteloom: %s\n", message);
}

static void print_notice(G_GNUC_UNUSED void *context, const char *message) {
    cli_say(message);
}

static void print_progress(G_GNUC_UNUSED void *context, const char *unit, uint64_t done,
                           uint64_t total) {
    static gint64 due;
    const gint64 now = g_get_monotonic_time();
    if (now < due) {
        return;
    }
    const bool first_call = due == 0;
    const bool terminal = isatty(STDERR_FILENO);
    due = now + (terminal ? TERMINAL_INTERVAL_US : LOG_INTERVAL_US);
    if (first_call) {
        return;
    }
    cli_end_progress();
    fprintf(stderr, "%" PRIu64, done);
    if (total) {
        fprintf(stderr, " of %" PRIu64, total);
    }
    fprintf(stderr, " %s%s", unit, terminal ? "" : "\n");
    progress_line_shows = terminal;
}

const Reporter cli_reporter = {print_notice, print_progress, NULL};
