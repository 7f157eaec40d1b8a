/* Which files go into a build. */
#pragma once

#include "launch/build.h"

/* Whether the target's toolchain compiles files with the extension that `path` has. */
bool sources_is_source(const Target *target, const char *path);

/* Whether the build has the cell layer, by choice or for want of another. */
bool sources_use_cells(const BuildRequest *request);

/* The code and art to build for those that the user named. `art.c` gives way to its twin
 * `art.c64.c`, twins for other machines are left out, and a file named twice counts once, so `*.c`
 * works. `art.cells.c` is the twin for the cell layer. It comes before the machine's, unless the
 * machine has no other layer. */
GStrv sources_choose(const BuildRequest *request, GError **error);

/* The runtime's folders for this target, the most particular first. */
GStrv sources_runtime_folders(const BuildRequest *request);

/* The sources in those folders, less any whose stem an earlier folder has. Those of the art calls
 * are there only `with_art`. */
GStrv sources_of_runtime(const BuildRequest *request, bool with_art, GError **error);

/* `path`, spelt so that no tool takes it for an option or a response file. */
char *sources_as_argument(const char *path);
