#include "base/error.h"
#include "stream/limits.h"
#include "stream/metadata.h"
#include "stream/reader_state.h"

#include <inttypes.h>

bool reader_load_chunk(StreamReader *reader, const Chunk *chunk, uint8_t record_type,
                       GError **error) {
    if (reader->loaded == chunk) {
        return true;
    }
    reader->loaded = NULL;
    g_array_set_size(reader->records, 0);
    if (!input_read_chunk(&reader->input, chunk, reader->raw, error)) {
        return false;
    }
    const bool counted = record_type != RECORD_METADATA;
    const uint32_t limit = counted ? chunk->count : METADATA_ENTRY_LIMIT;
    ByteReader from = {.next = reader->raw->data, .left = reader->raw->len};
    while (from.left && reader->records->len <= limit) {
        const uint8_t *header = bytes_take(&from, RECORD_HEADER_SIZE);
        Record record;
        if (header && !record_parse_header(header, &record, error)) {
            return false;
        }
        if (!header || !bytes_take(&from, record.size)) {
            return error_set(error, "a record runs past its end.");
        }
        if (record.type == record_type) {
            g_array_append_val(reader->records, record);
        }
    }
    if (counted ? reader->records->len != limit : reader->records->len > limit) {
        return error_set(error, "it has the wrong number of records.");
    }
    reader->loaded = chunk;
    return true;
}

static bool read_metadata(StreamReader *reader, const Chunk *chunk, GError **error) {
    if (!reader_load_chunk(reader, chunk, RECORD_METADATA, error)) {
        return false;
    }
    for (guint i = 0; i < reader->records->len; i++) {
        char *key = NULL;
        char *value = NULL;
        if (!record_get_metadata(&g_array_index(reader->records, Record, i), &key, &value, error)) {
            return false;
        }
        metadata_take(reader->metadata, key, value);
    }
    return true;
}

static bool read_sprites(StreamReader *reader, const Chunk *chunk, GError **error) {
    if (!reader_load_chunk(reader, chunk, RECORD_SPRITE, error)) {
        return false;
    }
    for (guint i = 0; i < chunk->count; i++) {
        if (!record_get_sprite(&g_array_index(reader->records, Record, i), reader->atlas, error)) {
            return false;
        }
    }
    return true;
}

static void lose_sprites(StreamReader *reader, uint32_t end, const char *cause) {
    const uint32_t first = atlas_count(reader->atlas);
    if (first < end) {
        report_notice(reader->reporter,
                      "%s: sprites %u..%u are damaged: %s The true picture stands in for them.",
                      reader->input.path, first, end - 1, cause);
        atlas_pad(reader->atlas, end);
        reader->sprites_lost = true;
    }
}

static bool fail_order(const StreamReader *reader, const Chunk *chunk, GError **error) {
    return error_set(error, "%s: the chunk at byte %" PRIu64 " is empty or out of order.",
                     reader->input.path, chunk->offset);
}

static bool add_sprites(StreamReader *reader, const Chunk *chunk, GError **error) {
    if (!chunk->count || chunk->first < atlas_count(reader->atlas)) {
        return fail_order(reader, chunk, error);
    }
    lose_sprites(reader, chunk->first, "their chunk cannot be found.");
    g_autoptr(GError) cause = NULL;
    if (!read_sprites(reader, chunk, &cause)) {
        g_prefix_error(&cause, "the chunk at byte %" PRIu64 ": ", chunk->offset);
        if (cause->code == ERROR_FULL) {
            return error_set(error, "%s: %s", reader->input.path, cause->message);
        }
        lose_sprites(reader, chunk->first + chunk->count, cause->message);
    }
    return true;
}

static bool add_frames(StreamReader *reader, const Chunk *chunk, GError **error) {
    StreamSummary *summary = &reader->summary;
    if (!chunk->count || (summary->frame_count && chunk->first <= summary->last_frame)) {
        return fail_order(reader, chunk, error);
    }
    lose_sprites(reader, chunk->atlas_count, "their chunk cannot be found.");
    if (!summary->frame_count) {
        summary->first_frame = chunk->first;
    }
    summary->last_frame = chunk->first + chunk->count - 1;
    summary->frame_count += chunk->count;
    summary->command_count += chunk->command_count;
    summary->duration_us += chunk->duration_us;
    summary->width = MAX(summary->width, chunk->width);
    summary->height = MAX(summary->height, chunk->height);
    g_ptr_array_add(reader->frame_chunks, (gpointer)chunk);
    return true;
}

static bool add_chunks(StreamReader *reader, GError **error) {
    const Chunk *metadata = NULL;
    for (guint i = 0; i < reader->input.chunks->len; i++) {
        const Chunk *chunk = &g_array_index(reader->input.chunks, Chunk, i);
        if (chunk->type == CHUNK_METADATA) {
            metadata = chunk;
        } else if (!(chunk->type == CHUNK_SPRITES ? add_sprites : add_frames)(reader, chunk,
                                                                              error)) {
            return false;
        }
    }
    g_autoptr(GError) cause = NULL;
    if (metadata && !read_metadata(reader, metadata, &cause)) {
        report_notice(reader->reporter,
                      "%s: the metadata is damaged: the chunk at byte %" PRIu64 ": %s",
                      reader->input.path, metadata->offset, cause->message);
    }
    return true;
}

static void report_damage(const StreamReader *reader) {
    const Input *input = &reader->input;
    for (guint i = 0; i < input->gaps->len; i++) {
        report_notice(reader->reporter,
                      "%s: the chunk at byte %" PRIu64 " has a damaged header, and is left out.",
                      input->path, g_array_index(input->gaps, uint64_t, i));
    }
    if (input->ending == ENDING_CUT_OFF) {
        report_notice(reader->reporter,
                      "%s: is cut off, as by an unfinished capture or copy. Frames %u..%u are "
                      "there; any after them are lost.",
                      input->path, reader->summary.first_frame, reader->summary.last_frame);
    } else if (input->ending == ENDING_BAD_INDEX) {
        report_notice(reader->reporter, "%s: its index is damaged, so it was read without it.",
                      input->path);
    }
}

StreamReader *stream_open(const char *path, const Reporter *reporter, GError **error) {
    g_autoptr(StreamReader) reader = g_new0(StreamReader, 1);
    reader->reporter = reporter;
    reader->atlas = atlas_new();
    reader->metadata = metadata_new();
    reader->frame_chunks = g_ptr_array_new();
    reader->raw = g_byte_array_new();
    reader->records = g_array_new(false, false, sizeof(Record));
    if (!input_open(&reader->input, path, error) || !add_chunks(reader, error)) {
        return NULL;
    }
    reader->summary.version = reader->input.version;
    reader->summary.file_size = reader->input.size;
    reader->summary.finished = reader->input.ending != ENDING_CUT_OFF;
    if (!reader->summary.frame_count) {
        error_set(error, "%s: holds no frames%s.", path,
                  reader->summary.finished ? "" : ": it is cut off or damaged before the first");
        return NULL;
    }
    report_damage(reader);
    return g_steal_pointer(&reader);
}

void stream_close(StreamReader *reader) {
    if (reader) {
        input_clear(&reader->input);
        atlas_free(reader->atlas);
        g_tree_unref(reader->metadata);
        g_ptr_array_unref(reader->frame_chunks);
        g_byte_array_unref(reader->raw);
        g_array_unref(reader->records);
        g_free(reader);
    }
}

const StreamSummary *stream_summary(const StreamReader *reader) {
    return &reader->summary;
}

const Atlas *stream_atlas(const StreamReader *reader) {
    return reader->atlas;
}

GTree *stream_metadata(const StreamReader *reader) {
    return reader->metadata;
}
