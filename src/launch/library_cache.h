/* Keeps compiled runtime libraries in the user's cache folder, because compiling one is most of a
 * build. The cache is only ever a short cut: whatever goes wrong with it, the build goes on. */
#pragma once

#include "launch/toolchain.h"

/* Where the library of these sources would be kept. The name covers all that goes into it: the
 * options, every file in the runtime's folders, and the toolchain. */
char *library_cache_entry(const Build *build, GStrv sources);

bool library_cache_fetch(const char *entry, const char *library);

/* Also drops the least recently used entries. */
void library_cache_store(const char *entry, const char *library);
