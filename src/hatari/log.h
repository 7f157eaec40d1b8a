/* Turns what Hatari printed, and how it ended, into our messages. */
#pragma once

#include "hatari/run.h"

/* The most of its output that is worth reading. */
enum { LOG_LIMIT = 8192 };

/* Passes on the errors that Hatari has survived, such as a ROM that made it change machine. */
void log_report_errors(const char *log, const Reporter *reporter);

/* Fails if Hatari could not restore the request's snapshot or read a disk; it would run on without.
 */
bool log_check_files(const HatariRequest *request, const char *log, GError **error);

/* These always fail. They are for a Hatari that went without a word after `frames` frames, and for
 * one that opened a dialog. */
bool log_explain_exit(const HatariRequest *request, int status, const char *log, uint32_t frames,
                      GError **error);
bool log_explain_dialog(const char *log, GError **error);
