/* Says why Hatari stopped before it was asked to. */
#pragma once

#include "base/process.h"
#include "hatari/run.h"

/* Waits for Hatari, which has sent `frames` frames, and always fails. */
bool ending_explain(const HatariRequest *request, Process *hatari, uint32_t frames, GError **error);

/* Likewise, for a Hatari that opened a dialog. */
bool ending_explain_dialog(Process *hatari, GError **error);
