/* What the libFuzzer targets share. `make fuzz` builds and runs one for each NAME_fuzz.c. */
#pragma once

#include "art/importers.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The path of a file in memory that holds the data, until the next call. */
const char *as_file(const uint8_t *data, size_t size);

/* Aborts unless there is either a result or a message. Clears the message. */
void check_outcome(bool succeeded, GError **error);

void fuzz_importer(bool (*import)(GBytes *, Artwork *, GError **), const uint8_t *data,
                   size_t size);

/* Opens a stream, and puts each frame through all that reads frames without OpenGL. */
void fuzz_stream(const uint8_t *data, size_t size);
