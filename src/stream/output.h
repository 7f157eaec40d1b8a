/* The file that a stream is written to, and its way from a partial name to the real one. Private
 * to this module. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    char *path;
    char *current_path; /* where the bytes are now */
    int descriptor;
    uint64_t size;
    bool failed; /* a write went wrong, so the file ends in a part of a chunk */
} Output;

/* Creates an empty file beside `path`, under a name that nothing has. */
bool output_open(Output *output, const char *path, GError **error);

bool output_append(Output *output, const GByteArray *bytes, GError **error);

/* Moves the file to its real name, unless something is there. */
void output_move_if_free(Output *output);

/* Moves the file to its real name, in place of whatever is there. */
bool output_replace(Output *output, GError **error);

void output_close(Output *output, bool keep_file);
