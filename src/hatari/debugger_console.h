/* A conversation with Hatari's debugger. Commands and their answers go over its console; memory and
 * registers come back through two named pipes in its home, which is its working folder. */
#pragma once

#include "hatari/launcher.h"

/* For `savebin` and `logfile`. */
#define DATA_PIPE "d"
#define REGISTER_PIPE "g"

/* Where the machine stands. */
typedef struct {
    uint32_t pc, vertical_blanks, frame_cycles, line;
} Stop;

typedef struct Console Console;

/* Starts Hatari, to stop after its first instruction. console_wait comes next. */
Console *console_open(Launcher *launcher, const HatariRequest *request, GError **error);
void console_free(Console *console);

/* These return false if Hatari has gone, or stays silent though the user has asked to stop. */
bool console_wait(Console *console, Stop *stop);
bool console_continue(Console *console, Stop *stop);
bool console_ask(Console *console, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* What Hatari printed, and what it saved to DATA_PIPE, during the last of those calls. */
const char *console_text(const Console *console);
const GByteArray *console_data(const Console *console);

/* What it has logged to REGISTER_PIPE since this was last called. */
const char *console_take_registers(Console *console);

/* Queues lines for the control FIFO, which Hatari reads once a frame, and sends as many as it reads
 * at once. Returns false if some must wait for a later call. */
bool console_control(Console *console, const char *commands);

/* After a failed call: whether Hatari exited with status 0. */
bool console_ended_well(Console *console);

/* After a failed call: says why. Always fails. */
bool console_explain(Console *console, uint32_t frames, GError **error);

/* The number that follows `label` in `text`. */
bool console_number(const char *text, const char *label, unsigned base, uint32_t *number);
