/* A conversation with Hatari's debugger.
 *
 * It begins at the prompt. But a prompt costs some fifty system calls, so after console_continue
 * there is none: breakpoints only run files of commands, and each of those ends with HOLD, which
 * reads more commands from a pipe of ours until we close it. Memory and registers come back through
 * two named pipes in Hatari's home, which is its working folder. */
#pragma once

#include "hatari/debugger_answers.h"
#include "hatari/launcher.h"

/* For `savebin`. */
#define DATA_PIPE "d"

#define HOLD_PIPE "q"
#define HOLD "info default\nparse " HOLD_PIPE "\n"

typedef struct Console Console;

/* Starts Hatari, to prompt after its first instruction. console_begin comes next. */
Console *console_open(Launcher *launcher, const HatariRequest *request, GError **error);
void console_free(Console *console);

/* These return false if Hatari has gone, makes no sense, or stays silent though the user has asked
 * to stop. console_ask is only for the prompt. */
bool console_begin(Console *console, Stop *stop);
bool console_ask(Console *console, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool console_continue(Console *console, Stop *stop);
bool console_fetch(Console *console, uint32_t address, uint32_t size);

/* What Hatari printed, and what it saved to DATA_PIPE, during the last of those calls. */
const char *console_text(const Console *console);
const GByteArray *console_data(const Console *console);

/* Queues lines for the control FIFO, which Hatari reads once a frame, and sends as many as it reads
 * at once. Returns false if some must wait for a later call. */
bool console_control(Console *console, const char *commands);

/* After a failed call: whether Hatari exited with status 0. */
bool console_ended_well(Console *console);

/* After a failed call: says why. Always fails. */
bool console_explain(Console *console, uint32_t frames, GError **error);
