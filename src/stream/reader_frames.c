#include "base/error.h"
#include "stream/reader_state.h"

#include <inttypes.h>

bool stream_resolve_range(const StreamReader *reader, FrameRange *range, GError **error) {
    const StreamSummary *summary = &reader->summary;
    *range = (FrameRange){range->has_first ? range->first : summary->first_frame,
                          range->has_last ? range->last : summary->last_frame, true, true};
    const uint32_t ends[] = {range->first, range->last};
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
        if (ends[i] < summary->first_frame || ends[i] > summary->last_frame) {
            return error_set(error, "%s: has no frame %u. Its frames are %u..%u.",
                             reader->input.path, ends[i], summary->first_frame,
                             summary->last_frame);
        }
    }
    return true;
}

static uint32_t last_frame(const Chunk *chunk) {
    return chunk->first + chunk->count - 1;
}

static const Chunk *chunk_at(const StreamReader *reader, guint place) {
    return g_ptr_array_index(reader->frame_chunks, place);
}

/* The place of the chunk that holds a frame in the stream's range, or else of the next one. */
static guint find_chunk(const StreamReader *reader, uint32_t number) {
    guint low = 0;
    for (guint high = reader->frame_chunks->len - 1; low < high;) {
        const guint middle = (low + high) / 2;
        if (last_frame(chunk_at(reader, middle)) < number) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void drop_lost_sprites(const Atlas *atlas, GArray *list) {
    Command *commands = (Command *)list->data;
    guint kept = 0;
    for (guint i = 0; i < list->len; i++) {
        if (commands[i].kind != COMMAND_SPRITE || !atlas_sprite(atlas, commands[i].sprite)->lost) {
            commands[kept++] = commands[i];
        }
    }
    g_array_set_size(list, kept);
}

static bool decode_frame(StreamReader *reader, const Chunk *chunk, uint32_t number, Frame *frame,
                         GError **error) {
    const Record *record = &g_array_index(reader->records, Record, number - chunk->first);
    if (!record_get_frame(record, reader->atlas, frame, error)) {
        return false;
    }
    if (frame->picture.width > chunk->width || frame->picture.height > chunk->height) {
        return error_set(error, "it is larger than its chunk says.");
    }
    if (reader->sprites_lost) {
        drop_lost_sprites(reader->atlas, frame->commands);
    }
    return frame->number == number || error_set(error, "it says that it is %u.", frame->number);
}

/* With no `frame`, only tests the chunk's checksum. Either way `*through` is the last frame that
 * shares the outcome. */
static bool read_frame(StreamReader *reader, uint32_t number, Frame *frame, uint32_t *through,
                       GError **error) {
    const char *path = reader->input.path;
    const guint place = find_chunk(reader, number);
    const Chunk *chunk = chunk_at(reader, place);
    if (number < chunk->first) {
        *through = chunk->first - 1;
        return error_set(error, "%s: frames %u..%u are damaged: their chunk cannot be found.", path,
                         last_frame(chunk_at(reader, place - 1)) + 1, *through);
    }
    *through = last_frame(chunk);
    if (frame ? !reader_load_chunk(reader, chunk, RECORD_FRAME, error)
              : !input_read_chunk(&reader->input, chunk, NULL, error)) {
        g_prefix_error(error, "%s: frames %u..%u are damaged: the chunk at byte %" PRIu64 ": ",
                       path, chunk->first, *through, chunk->offset);
        return false;
    }
    if (!frame) {
        return true;
    }
    *through = number;
    if (!decode_frame(reader, chunk, number, frame, error)) {
        g_prefix_error(error, "%s: frame %u is damaged: ", path, number);
        return false;
    }
    return true;
}

bool stream_read_frame(StreamReader *reader, uint32_t number, Frame *frame, GError **error) {
    uint32_t through = 0;
    return stream_resolve_range(reader, &(FrameRange){number, number, true, true}, error) &&
           read_frame(reader, number, frame, &through, error);
}

/* With no visitor, frames are not decoded. */
bool stream_visit_frames(StreamReader *reader, FrameRange range, FrameVisitor visitor,
                         void *context, uint32_t *lost, GError **error) {
    *lost = 0;
    if (!stream_resolve_range(reader, &range, error)) {
        return false;
    }
    g_auto(Frame) frame;
    frame_init(&frame);
    for (uint64_t next = range.first; next <= range.last;) {
        report_progress(reader->reporter, "frames", next - range.first,
                        (uint64_t)range.last - range.first + 1);
        const uint32_t number = (uint32_t)next;
        uint32_t through = number;
        g_autoptr(GError) damage = NULL;
        if (!read_frame(reader, number, visitor ? &frame : NULL, &through, &damage)) {
            report_notice(reader->reporter, "%s", damage->message);
            *lost += MIN(through, range.last) - number + 1;
        } else if (visitor && !visitor(context, &frame, error)) {
            return false;
        }
        next = (uint64_t)through + 1;
    }
    return true;
}

uint32_t stream_count_lost_frames(StreamReader *reader) {
    uint32_t lost = 0;
    stream_visit_frames(reader, (FrameRange){0}, NULL, NULL, &lost, NULL);
    return lost;
}
