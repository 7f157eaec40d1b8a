/* The files that live play leaves beside its stream: the input script, and snapshots. */
#pragma once

#include "play/play.h"

/* Before the run: each can be written, and replaces no input and no other output. */
bool keepsakes_check(const PlayRequest *request, GError **error);

/* After a run that failed, a script that is already there is left whole, and a notice gives the
 * name of the new one. */
bool keepsakes_write_script(const PlayRequest *request, const InputScript *script, bool failed,
                            const Reporter *reporter, GError **error);

/* Copies the file to a name that is free. A notice gives that, or the cause of a failure. */
void keepsakes_keep_snapshot(const PlayRequest *request, const char *path,
                             const Reporter *reporter);
