#include "stream/input.h"

#include "base/error.h"
#include "base/files.h"
#include "stream/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

static bool read_at(const Input *input, uint64_t offset, void *to, size_t size) {
    return pread(input->descriptor, to, size, (off_t)offset) == (ssize_t)size;
}

static bool read_header_at(const Input *input, uint64_t offset, Chunk *chunk) {
    uint8_t header[CHUNK_HEADER_SIZE];
    return read_at(input, offset, header, sizeof header) &&
           chunk_parse_header(header, offset, chunk);
}

bool input_read_chunk(Input *input, const Chunk *chunk, GByteArray *raw, GError **error) {
    g_byte_array_set_size(input->stored, chunk->stored_size);
    errno = 0;
    if (!read_at(input, chunk->offset + CHUNK_HEADER_SIZE, input->stored->data,
                 chunk->stored_size)) {
        return error_set(error, "%s.", errno ? g_strerror(errno) : "the file has become shorter");
    }
    return chunk_verify(chunk, input->stored, error) &&
           (!raw || chunk_unpack(chunk, input->stored, raw, error));
}

static bool read_file_header(Input *input, GError **error) {
    uint8_t header[FILE_HEADER_SIZE] = {0};
    const size_t size = MIN(input->size, sizeof header);
    if (!read_at(input, 0, header, size)) {
        return error_set_errno(error, input->path);
    }
    if (!size || memcmp(header, FILE_MAGIC, MIN(size, FILE_MAGIC_SIZE)) != 0) {
        return error_set(error, "%s: is %snot a Spriteloom stream. `spriteloom capture` makes one.",
                         input->path, size ? "" : "empty, ");
    }
    if (size < sizeof header) {
        return error_set(error, "%s: is cut off inside its header, and holds no frames.",
                         input->path);
    }
    input->version = bytes_get32(&(ByteReader){.next = header + FILE_MAGIC_SIZE, .left = 4});
    if (input->version != STREAM_VERSION) {
        return error_set(error,
                         "%s: is a stream of version %u; this Spriteloom reads version %d.%s",
                         input->path, input->version, STREAM_VERSION,
                         input->version ? " Use a newer Spriteloom." : "");
    }
    return true;
}

static bool sizes_allowed(const Chunk *chunk) {
    return MAX(chunk->stored_size, chunk->raw_size) <= CHUNK_SIZE_LIMIT;
}

static bool check_limits(const Input *input, const Chunk *chunk, GError **error) {
    const uint64_t end = (uint64_t)chunk->first + chunk->count;
    const bool frames = chunk->type == CHUNK_FRAMES;
    const struct {
        const char *what;
        uint64_t value, limit;
    } figures[] = {
        {"a size of", MAX(chunk->stored_size, chunk->raw_size), CHUNK_SIZE_LIMIT},
        {"a sprite count of", chunk->type == CHUNK_SPRITES ? end : chunk->atlas_count,
         ATLAS_SPRITE_LIMIT},
        {"a frame count of", frames ? chunk->count : 0, CHUNK_FRAME_LIMIT},
        {"a command count of", frames ? chunk->command_count : 0,
         (uint64_t)MAX(chunk->count, 1) * FRAME_COMMAND_LIMIT},
        {"a picture side of", MAX(chunk->width, chunk->height), PICTURE_SIDE_LIMIT},
        {"frame number", frames && end ? end - 1 : 0, UINT32_MAX},
        {"chunk number", input->chunks->len + 1, STREAM_CHUNK_LIMIT},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(figures); i++) {
        if (figures[i].value > figures[i].limit) {
            return error_set(
                error,
                "%s: the chunk at byte %" PRIu64 " has %s %" PRIu64 "; the limit is %" PRIu64 ".",
                input->path, chunk->offset, figures[i].what, figures[i].value, figures[i].limit);
        }
    }
    return true;
}

static bool list_chunk(Input *input, const Chunk *chunk, GError **error) {
    if (chunk->type != CHUNK_METADATA && chunk->type != CHUNK_SPRITES &&
        chunk->type != CHUNK_FRAMES) {
        return true;
    }
    if (!check_limits(input, chunk, error)) {
        return false;
    }
    g_array_append_val(input->chunks, *chunk);
    return true;
}

static bool find_index(const Input *input, Chunk *index) {
    uint8_t trailer[OFFSET_SIZE];
    const uint64_t end = input->size - OFFSET_SIZE;
    if (!read_at(input, end, trailer, sizeof trailer)) {
        return false;
    }
    ByteReader from = {.next = trailer, .left = sizeof trailer};
    const uint64_t offset = bytes_get(&from, OFFSET_SIZE);
    return offset < end && read_header_at(input, offset, index) && index->type == CHUNK_INDEX &&
           chunk_end(index) == end && sizes_allowed(index);
}

/* If anything is wrong with the index, walking the file will get round it or name it. */
static bool list_from_index(Input *input) {
    Chunk index;
    g_autoptr(GByteArray) entries = g_byte_array_new();
    if (!find_index(input, &index) || !input_read_chunk(input, &index, entries, NULL)) {
        return false;
    }
    /* Takes the memory in one step. */
    g_array_set_size(input->chunks, entries->len / (OFFSET_SIZE + CHUNK_HEADER_SIZE));
    g_array_set_size(input->chunks, 0);
    uint64_t reached = FILE_HEADER_SIZE;
    for (ByteReader from = {.next = entries->data, .left = entries->len}; from.left;) {
        const uint64_t offset = bytes_get(&from, OFFSET_SIZE);
        const uint8_t *header = bytes_take(&from, CHUNK_HEADER_SIZE);
        Chunk chunk;
        if (!header || offset != reached || !chunk_parse_header(header, offset, &chunk) ||
            !list_chunk(input, &chunk, NULL)) {
            return false;
        }
        reached = chunk_end(&chunk);
    }
    return reached == index.offset;
}

/* Finds the first intact header at or after `offset`. */
static bool search_header(const Input *input, uint64_t offset, Chunk *chunk) {
    uint8_t block[4096];
    while (offset + CHUNK_HEADER_SIZE <= input->size) {
        const size_t size = MIN(sizeof block, input->size - offset);
        const size_t starts = size - CHUNK_HEADER_SIZE + 1;
        if (!read_at(input, offset, block, size)) {
            return false;
        }
        for (const uint8_t *at = block;
             (at = memchr(at, CHUNK_MAGIC[0], starts - (size_t)(at - block))); at++) {
            if (chunk_parse_header(at, offset + (size_t)(at - block), chunk)) {
                return true;
            }
        }
        offset += starts;
    }
    return false;
}

static bool list_by_walking(Input *input, GError **error) {
    g_array_set_size(input->chunks, 0);
    input->ending = ENDING_CUT_OFF;
    Chunk chunk;
    for (uint64_t offset = FILE_HEADER_SIZE;
         search_header(input, offset, &chunk) && chunk_end(&chunk) <= input->size;
         offset = chunk_end(&chunk)) {
        if (chunk.offset != offset) {
            g_array_append_val(input->gaps, offset);
        }
        if (chunk.type == CHUNK_INDEX && chunk_end(&chunk) + OFFSET_SIZE <= input->size) {
            input->ending = ENDING_BAD_INDEX;
            break;
        }
        if (!list_chunk(input, &chunk, error)) {
            return false;
        }
    }
    return true;
}

bool input_open(Input *input, const char *path, GError **error) {
    *input = (Input){
        .path = g_strdup(path),
        .descriptor = -1,
        .chunks = g_array_new(false, false, sizeof(Chunk)),
        .gaps = g_array_new(false, false, sizeof(uint64_t)),
        .stored = g_byte_array_new(),
    };
    if (!file_check_readable(path, error)) {
        return false;
    }
    input->descriptor = open(path, O_RDONLY | O_CLOEXEC);
    const off_t size = input->descriptor < 0 ? -1 : lseek(input->descriptor, 0, SEEK_END);
    if (size < 0) {
        return error_set_errno(error, path);
    }
    input->size = (uint64_t)size;
    return read_file_header(input, error) &&
           (list_from_index(input) || list_by_walking(input, error));
}

void input_clear(Input *input) {
    if (input->descriptor >= 0) {
        close(input->descriptor);
    }
    g_free(input->path);
    g_array_unref(input->chunks);
    g_array_unref(input->gaps);
    g_byte_array_unref(input->stored);
}
