/* Gets past checksums and compression, by making a valid file of whatever the input says:
 *
 *     input = (type:u8[4] first:u32 count:u16 atlas_count:u16 side:u16 size:u16 u8[size])*
 */
#include "fuzz.h"

#include "stream/chunk.h"

static void add_chunk(ByteReader *from, GByteArray *file) {
    static Packer packer;
    if (!packer.stored) {
        packer_init(&packer);
    }
    Chunk chunk = {.type = bytes_get32(from)};
    chunk.first = bytes_get32(from);
    chunk.count = bytes_get16(from);
    chunk.atlas_count = bytes_get16(from);
    chunk.width = chunk.height = bytes_get16(from);
    const size_t stated = bytes_get16(from);
    const size_t size = MIN(stated, from->left);
    g_autoptr(GByteArray) raw = g_byte_array_new();
    g_byte_array_append(raw, bytes_take(from, size), (guint)size);
    packer_add(&packer, raw);

    const guint offset = file->len;
    packer_close(&packer, &chunk, file);
    if (chunk.type == CHUNK_INDEX) {
        bytes_put(file, offset, OFFSET_SIZE);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GByteArray) file = g_byte_array_new();
    g_byte_array_append(file, (const uint8_t *)FILE_MAGIC, FILE_MAGIC_SIZE);
    bytes_put(file, STREAM_VERSION, 4);
    for (ByteReader from = {.next = data, .left = size}; from.left;) {
        add_chunk(&from, file);
    }
    fuzz_stream(file->data, file->len);
    return 0;
}
