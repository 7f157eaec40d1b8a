/* Turns what Hatari printed, and how it ended, into our messages. */
#pragma once

#include "base/process.h"
#include "hatari/run.h"

/* Passes on the errors that Hatari has survived, such as a ROM that made it change machine. */
void log_report_errors(const Process *hatari, const Reporter *reporter);

/* These wait for Hatari to end, and always fail. They are for a Hatari that went without a word
 * after `frames` frames, one that opened a dialog, and one in which our library met `cause`. */
bool log_explain_exit(const HatariRequest *request, Process *hatari, uint32_t frames,
                      GError **error);
bool log_explain_dialog(Process *hatari, GError **error);
bool log_explain_error(Process *hatari, const char *cause, GError **error);
