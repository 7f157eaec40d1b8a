/* The two ways to carry out hatari_run: with our library hooking Hatari from inside, and through
 * Hatari's debugger. */
#pragma once

#include "hatari/launcher.h"

/* How long Hatari may be silent after the user has asked to stop. */
enum { PATIENCE_SECONDS = 5 };

bool run_preloaded(Launcher *launcher, const HatariRequest *request, const FrameSink *sink,
                   const Reporter *reporter, GError **error);
bool run_in_debugger(Launcher *launcher, const HatariRequest *request, const FrameSink *sink,
                     const Reporter *reporter, GError **error);
