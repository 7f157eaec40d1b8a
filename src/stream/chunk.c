#include "stream/chunk.h"

#include "base/error.h"

#include <xxhash.h>
#include <zstd.h>

enum { CHECKED_HEADER_SIZE = CHUNK_HEADER_SIZE - 4, COMPRESSION_LEVEL = 1 };

static uint32_t header_checksum(const uint8_t *header) {
    return (uint32_t)XXH3_64bits(header, CHECKED_HEADER_SIZE);
}

void chunk_put_header(GByteArray *to, const Chunk *chunk) {
    const uint32_t words[] = {
        chunk->type,        chunk->first, chunk->count,  chunk->atlas_count, chunk->command_count,
        chunk->duration_us, chunk->width, chunk->height, chunk->stored_size, chunk->raw_size,
    };
    g_byte_array_append(to, (const uint8_t *)CHUNK_MAGIC, CHUNK_MAGIC_SIZE);
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        bytes_put(to, words[i], 4);
    }
    bytes_put(to, chunk->checksum, 8);
    bytes_put(to, header_checksum(to->data + to->len - CHECKED_HEADER_SIZE), 4);
}

bool chunk_parse_header(const uint8_t *header, uint64_t offset, Chunk *chunk) {
    ByteReader from = {.next = header, .left = CHUNK_HEADER_SIZE};
    bytes_take(&from, CHUNK_MAGIC_SIZE);
    chunk->offset = offset;
    chunk->type = bytes_get32(&from);
    chunk->first = bytes_get32(&from);
    chunk->count = bytes_get32(&from);
    chunk->atlas_count = bytes_get32(&from);
    chunk->command_count = bytes_get32(&from);
    chunk->duration_us = bytes_get32(&from);
    chunk->width = bytes_get32(&from);
    chunk->height = bytes_get32(&from);
    chunk->stored_size = bytes_get32(&from);
    chunk->raw_size = bytes_get32(&from);
    chunk->checksum = bytes_get(&from, 8);
    return memcmp(header, CHUNK_MAGIC, CHUNK_MAGIC_SIZE) == 0 &&
           bytes_get32(&from) == header_checksum(header);
}

void packer_init(Packer *packer) {
    *packer = (Packer){.compressor = ZSTD_createCCtx(), .stored = g_byte_array_new()};
    ZSTD_CCtx_setParameter(packer->compressor, ZSTD_c_compressionLevel, COMPRESSION_LEVEL);
}

void packer_clear(Packer *packer) {
    ZSTD_freeCCtx(packer->compressor);
    g_byte_array_unref(packer->stored);
}

static void compress(Packer *packer, ZSTD_inBuffer input, ZSTD_EndDirective directive) {
    size_t pending = 0;
    do {
        const guint start = packer->stored->len;
        const size_t room = ZSTD_CStreamOutSize();
        ZSTD_outBuffer output = {bytes_extend(packer->stored, room), room, 0};
        pending = ZSTD_compressStream2(packer->compressor, &output, &input, directive);
        if (ZSTD_isError(pending)) {
            /* Only a lack of memory can cause it, which GLib treats as fatal too. */
            g_error("zstd: %s", ZSTD_getErrorName(pending));
        }
        g_byte_array_set_size(packer->stored, start + (guint)output.pos);
    } while (directive == ZSTD_e_end ? pending > 0 : input.pos < input.size);
}

void packer_add(Packer *packer, const GByteArray *raw) {
    compress(packer, (ZSTD_inBuffer){raw->data, raw->len, 0}, ZSTD_e_continue);
    packer->raw_size += raw->len;
}

void packer_close(Packer *packer, Chunk *chunk, GByteArray *to) {
    compress(packer, (ZSTD_inBuffer){0}, ZSTD_e_end);
    chunk->stored_size = packer->stored->len;
    chunk->raw_size = packer->raw_size;
    chunk->checksum = XXH3_64bits(packer->stored->data, packer->stored->len);
    chunk_put_header(to, chunk);
    g_byte_array_append(to, packer->stored->data, packer->stored->len);
    g_byte_array_set_size(packer->stored, 0);
    packer->raw_size = 0;
}

bool chunk_verify(const Chunk *chunk, const GByteArray *stored, GError **error) {
    return XXH3_64bits(stored->data, stored->len) == chunk->checksum ||
           error_set(error, "its checksum is wrong.");
}

bool chunk_unpack(const Chunk *chunk, const GByteArray *stored, GByteArray *raw, GError **error) {
    g_byte_array_set_size(raw, chunk->raw_size);
    const size_t size = ZSTD_decompress(raw->data, raw->len, stored->data, stored->len);
    return size == raw->len || error_set(error, "it does not decompress to its stated size.");
}
