#include "stream/writer.h"

#include "base/error.h"
#include "stream/check.h"
#include "stream/chunk.h"
#include "stream/limits.h"
#include "stream/metadata.h"
#include "stream/output.h"
#include "stream/record.h"

/* A chunk closes at either. They bound what a kill loses and what a seek decompresses. */
enum { FRAMES_PER_CHUNK = 100, RAW_BYTES_PER_CHUNK = 4 << 20 };

struct StreamWriter {
    const Atlas *atlas;
    const Reporter *reporter;
    Output output;
    GTree *metadata;
    bool metadata_changed, keep, finished;
    uint32_t saved_sprites, saved_frames, saved_chunks;
    uint64_t next_frame;
    Chunk frames; /* the open chunk */
    Packer frame_packer, packer;
    GByteArray *index, *scratch;
};

static GByteArray *empty_scratch(StreamWriter *writer) {
    return g_byte_array_set_size(writer->scratch, 0);
}

StreamWriter *stream_writer_new(const char *path, const Atlas *atlas, const Reporter *reporter,
                                GError **error) {
    Output output;
    if (!output_open(&output, path, error)) {
        return NULL;
    }
    g_autoptr(StreamWriter) writer = g_new0(StreamWriter, 1);
    writer->atlas = atlas;
    writer->reporter = reporter;
    writer->output = output;
    writer->metadata = metadata_new();
    packer_init(&writer->frame_packer);
    packer_init(&writer->packer);
    writer->index = g_byte_array_new();
    writer->scratch = g_byte_array_new();

    g_byte_array_append(writer->scratch, (const uint8_t *)FILE_MAGIC, FILE_MAGIC_SIZE);
    bytes_put(writer->scratch, STREAM_VERSION, 4);
    return output_append(&writer->output, writer->scratch, error) ? g_steal_pointer(&writer) : NULL;
}

void stream_writer_set_metadata(StreamWriter *writer, const char *key, const char *value) {
    metadata_take(writer->metadata, g_strdup(key), g_strdup(value));
    writer->metadata_changed = true;
}

void stream_writer_keep(StreamWriter *writer) {
    writer->keep = true;
}

static bool write_chunk(StreamWriter *writer, Packer *packer, Chunk chunk, GError **error) {
    if (chunk.type != CHUNK_INDEX && writer->saved_chunks == STREAM_CHUNK_LIMIT) {
        return error_set(error, "%s: has reached the limit of %d chunks.", writer->output.path,
                         STREAM_CHUNK_LIMIT);
    }
    packer_close(packer, &chunk, empty_scratch(writer));
    bytes_put(writer->index, writer->output.size, OFFSET_SIZE);
    chunk_put_header(writer->index, &chunk);
    writer->saved_chunks++;
    return output_append(&writer->output, writer->scratch, error);
}

static gboolean put_metadata_entry(gpointer key, gpointer value, gpointer to) {
    record_put_metadata(to, key, value);
    return false;
}

static bool write_metadata(StreamWriter *writer, GError **error) {
    if (!writer->metadata_changed) {
        return true;
    }
    writer->metadata_changed = false;
    g_tree_foreach(writer->metadata, put_metadata_entry, empty_scratch(writer));
    packer_add(&writer->packer, writer->scratch);
    return write_chunk(writer, &writer->packer, (Chunk){.type = CHUNK_METADATA}, error);
}

static bool write_new_sprites(StreamWriter *writer, GError **error) {
    const uint32_t total = atlas_count(writer->atlas);
    while (writer->saved_sprites < total) {
        Chunk chunk = {.type = CHUNK_SPRITES, .first = writer->saved_sprites};
        empty_scratch(writer);
        while (writer->saved_sprites < total && writer->scratch->len < RAW_BYTES_PER_CHUNK) {
            record_put_sprite(writer->scratch,
                              atlas_sprite(writer->atlas, writer->saved_sprites++));
            chunk.count++;
        }
        packer_add(&writer->packer, writer->scratch);
        if (!write_chunk(writer, &writer->packer, chunk, error)) {
            return false;
        }
    }
    return true;
}

static bool flush(StreamWriter *writer, GError **error) {
    if (!write_metadata(writer, error) || !write_new_sprites(writer, error)) {
        return false;
    }
    if (!writer->frames.count) {
        return true;
    }
    writer->frames.atlas_count = writer->saved_sprites;
    if (!write_chunk(writer, &writer->frame_packer, writer->frames, error)) {
        return false;
    }
    writer->saved_frames += writer->frames.count;
    writer->frames = (Chunk){0};
    if (writer->keep) {
        output_move_if_free(&writer->output);
    }
    return true;
}

static bool has_frames(const StreamWriter *writer) {
    return writer->saved_frames || writer->frames.count;
}

bool stream_writer_add_frame(StreamWriter *writer, const Frame *frame, GError **error) {
    if (has_frames(writer) && frame->number != writer->next_frame) {
        return error_set(error, "%s: frame %u cannot follow frame %u.", writer->output.path,
                         frame->number, (uint32_t)(writer->next_frame - 1));
    }
    if (!frame_check(frame, writer->atlas, error)) {
        g_prefix_error(error, "%s: frame %u: ", writer->output.path, frame->number);
        return false;
    }
    record_put_frame(empty_scratch(writer), frame);
    packer_add(&writer->frame_packer, writer->scratch);
    writer->next_frame = (uint64_t)frame->number + 1;

    Chunk *chunk = &writer->frames;
    if (!chunk->count) {
        *chunk = (Chunk){.type = CHUNK_FRAMES, .first = frame->number};
    }
    chunk->count++;
    chunk->command_count += frame->commands->len;
    chunk->duration_us += frame->duration_us;
    chunk->width = MAX(chunk->width, frame->picture.width);
    chunk->height = MAX(chunk->height, frame->picture.height);
    const bool full =
        chunk->count >= FRAMES_PER_CHUNK || writer->frame_packer.raw_size >= RAW_BYTES_PER_CHUNK;
    return !full || flush(writer, error);
}

static bool write_ending(StreamWriter *writer, GError **error) {
    if (!flush(writer, error)) {
        return false;
    }
    const uint64_t index_offset = writer->output.size;
    packer_add(&writer->packer, writer->index);
    if (!write_chunk(writer, &writer->packer, (Chunk){.type = CHUNK_INDEX}, error)) {
        return false;
    }
    bytes_put(empty_scratch(writer), index_offset, OFFSET_SIZE);
    return output_append(&writer->output, writer->scratch, error);
}

bool stream_writer_finish(StreamWriter *writer, GError **error) {
    if (!has_frames(writer)) {
        return error_set(error, "%s: not written: no frame was captured.", writer->output.path);
    }
    writer->keep = true;
    writer->finished = write_ending(writer, error) && output_replace(&writer->output, error);
    return writer->finished;
}

/* Returns whether the file holds anything to keep. */
static bool salvage(StreamWriter *writer) {
    if (!writer->keep || !has_frames(writer)) {
        return false;
    }
    if (!writer->output.failed) {
        write_ending(writer, NULL);
    }
    if (writer->saved_frames) {
        output_move_if_free(&writer->output);
        report_notice(writer->reporter, "%s: holds the %u frames captured so far.",
                      writer->output.current_path, writer->saved_frames);
    }
    return writer->saved_frames > 0;
}

void stream_writer_free(StreamWriter *writer) {
    if (!writer) {
        return;
    }
    output_close(&writer->output, writer->finished || salvage(writer));
    g_tree_unref(writer->metadata);
    packer_clear(&writer->frame_packer);
    packer_clear(&writer->packer);
    g_byte_array_unref(writer->index);
    g_byte_array_unref(writer->scratch);
    g_free(writer);
}
