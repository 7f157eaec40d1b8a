/* A .loom file as a list of chunks, taken from its index or, if that is missing or damaged, found
 * by walking the file. Private to this module. */
#pragma once

#include "stream/chunk.h"

typedef enum { ENDING_WHOLE, ENDING_BAD_INDEX, ENDING_CUT_OFF } Ending;

typedef struct {
    char *path;
    int descriptor;
    uint64_t size;
    uint32_t version;
    Ending ending;
    GArray *chunks;     /* of Chunk, of the known types, in order, within the file and the limits */
    GArray *gaps;       /* of uint64_t: where a walk met no intact header, and searched on */
    GByteArray *stored; /* the payload read last */
} Input;

/* Whether it fails or not, `input` must be cleared. */
bool input_open(Input *input, const char *path, GError **error);
void input_clear(Input *input);

/* Reads a payload and tests its checksum; then decompresses it, unless `raw` is NULL. The error is
 * a cause that names neither file nor chunk. */
bool input_read_chunk(Input *input, const Chunk *chunk, GByteArray *raw, GError **error);
