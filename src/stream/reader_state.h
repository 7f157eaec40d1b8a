/* What opening a stream and reading its frames share. Private to this module. */
#pragma once

#include "stream/input.h"
#include "stream/reader.h"
#include "stream/record.h"

struct StreamReader {
    const Reporter *reporter;
    Input input;
    StreamSummary summary;
    Atlas *atlas;
    bool sprites_lost;
    GTree *metadata;
    GPtrArray *frame_chunks; /* into the input's chunks, in order of frame; never empty */

    const Chunk *loaded; /* the chunk that `raw` and `records` hold, or NULL */
    GByteArray *raw;
    GArray *records; /* of Record */
};

/* Makes `records` the chunk's records of one type. The error is a bare cause. */
bool reader_load_chunk(StreamReader *reader, const Chunk *chunk, uint8_t record_type,
                       GError **error);
