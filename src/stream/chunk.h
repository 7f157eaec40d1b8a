/* The container of a .loom file, as docs/format.md gives it. Private to this module. */
#pragma once

#include "base/bytes.h"

#define FILE_MAGIC "\x89LOOM\r\n\x1a"
#define CHUNK_MAGIC                                                                                \
    "\x89"                                                                                         \
    "CHK"

enum {
    STREAM_VERSION = 1,
    FILE_MAGIC_SIZE = sizeof FILE_MAGIC - 1,
    FILE_HEADER_SIZE = FILE_MAGIC_SIZE + 4,
    CHUNK_MAGIC_SIZE = sizeof CHUNK_MAGIC - 1,
    CHUNK_HEADER_SIZE = 56,
    OFFSET_SIZE = 8,
};

#define CHUNK_TYPE(a, b, c, d) ((a) | (b) << 8 | (c) << 16 | (d) << 24)
enum {
    CHUNK_METADATA = CHUNK_TYPE('M', 'E', 'T', 'A'),
    CHUNK_SPRITES = CHUNK_TYPE('S', 'P', 'R', 'T'),
    CHUNK_FRAMES = CHUNK_TYPE('F', 'R', 'M', 'S'),
    CHUNK_INDEX = CHUNK_TYPE('I', 'N', 'D', 'X'),
};

typedef struct {
    uint64_t offset; /* of the header in the file; not a part of it */
    uint32_t type;
    uint32_t first, count;                                           /* of its sprites or frames */
    uint32_t atlas_count, command_count, duration_us, width, height; /* of a chunk of frames */
    uint32_t stored_size, raw_size;
    uint64_t checksum;
} Chunk;

static inline uint64_t chunk_end(const Chunk *chunk) {
    return chunk->offset + CHUNK_HEADER_SIZE + chunk->stored_size;
}

void chunk_put_header(GByteArray *to, const Chunk *chunk);

/* Reads CHUNK_HEADER_SIZE bytes. False if they are not an intact header. */
bool chunk_parse_header(const uint8_t *header, uint64_t offset, Chunk *chunk);

/* Compresses a payload piece by piece, so that closing a chunk never stalls a capture. */
typedef struct {
    struct ZSTD_CCtx_s *compressor;
    GByteArray *stored;
    uint32_t raw_size;
} Packer;

void packer_init(Packer *packer);
void packer_clear(Packer *packer);
void packer_add(Packer *packer, const GByteArray *raw);

/* Completes the sizes and checksum of `chunk`, appends it whole to `to`, and starts afresh. */
void packer_close(Packer *packer, Chunk *chunk, GByteArray *to);

/* Both fail with a cause that names neither file nor chunk. */
bool chunk_verify(const Chunk *chunk, const GByteArray *stored, GError **error);
bool chunk_unpack(const Chunk *chunk, const GByteArray *stored, GByteArray *raw, GError **error);
