/* The options of every subcommand that runs an ST program in Hatari. */
#pragma once

#include "cli/cli.h"
#include "hatari/run.h"

typedef struct {
    HatariRequest request;
    /* What it points into. */
    GStrv operands, dumps;
    char *profile, *tos, *script, *disks[DRIVE_COUNT];
} CaptureOptions;

/* Parses the one operand, the shared options, the subcommand's `own`, and Hatari's after "--". */
bool capture_options_parse(const Subcommand *subcommand, const GOptionEntry *own, int argc,
                           char **argv, CaptureOptions *options, GError **error);
void capture_options_clear(CaptureOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CaptureOptions, capture_options_clear)

/* From now on Ctrl-C, and the other requests to end, only set the flag that this returns. */
const volatile sig_atomic_t *capture_stop_on_interrupt(void);
