/* Watches a running program and works out how it draws: its screens, its flip, its routines and
 * their graphics. It knows no emulator, only trace/events.h.
 *
 * The findings are JSON, as docs/discover.md describes them, and a contact sheet for each routine.
 */
#pragma once

#include "stream/atlas.h"
#include "stream/frame.h"
#include "trace/events.h"

#define FINDINGS_FILE "findings.json"

typedef struct Survey Survey;

/* With an `atlas`, frames have a profile's commands, and only what those miss is found. */
Survey *survey_new(Ram ram, const Atlas *atlas);
void survey_free(Survey *survey);

TraceListener survey_listener(Survey *survey);

/* `base` is the address that was displayed. Until `recognised`, no frame counts as missed. */
void survey_end_frame(Survey *survey, uint32_t base, const Frame *frame, bool recognised);

/* Writes FINDINGS_FILE, and the sheets that it names, into a folder that exists. */
bool survey_save(Survey *survey, const char *folder, GError **error);
