/* Atari DOS programs: segments, each with its first and last address. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Finds where the program starts: at its run address, failing that its last initialisation
 * address, and failing that its first segment. `name` is for messages. */
bool xex_find_entry(const char *name, GBytes *file, uint16_t *entry, GError **error);
