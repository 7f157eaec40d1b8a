/* Reads a .loom stream. Frames may be read in any order, and each passes frame_check.
 *
 *     frame_range_parse(frame_option, frames_option, &range, error)
 *     reader = stream_open(path, reporter, error)
 *     stream_resolve_range(reader, &range, error)
 *     stream_visit_frames(reader, range, visitor, context, &lost, error)
 */
#pragma once

#include "base/report.h"
#include "stream/atlas.h"
#include "stream/frame.h"
#include "stream/range.h"

typedef struct StreamReader StreamReader;

typedef struct {
    uint32_t version;
    uint32_t first_frame, last_frame;
    uint32_t frame_count;   /* less than first to last if damage hides some */
    uint32_t width, height; /* the widest and the tallest of its pictures */
    uint64_t command_count, duration_us, file_size;
    bool finished; /* false if it was cut off */
} StreamSummary;

/* Returns NULL if the file is not a stream that this version can read, or has no frames. One that
 * is cut off or partly damaged opens, with a notice. `reporter` must outlive the reader. */
StreamReader *stream_open(const char *path, const Reporter *reporter, GError **error);
void stream_close(StreamReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StreamReader, stream_close)

const StreamSummary *stream_summary(const StreamReader *reader);

/* Complete from the moment that the stream is open. */
const Atlas *stream_atlas(const StreamReader *reader);

/* Text by text key, in order of key. It belongs to the reader. */
GTree *stream_metadata(const StreamReader *reader);

/* Fills in the ends that were not given. Fails, naming the stream's frames, if one is outside. */
bool stream_resolve_range(const StreamReader *reader, FrameRange *range, GError **error);

/* Fills an initialised frame. Fails if the frame is not in the stream, or is damaged. Commands
 * whose sprite was lost to damage are left out; the true picture still shows them. */
bool stream_read_frame(StreamReader *reader, uint32_t number, Frame *frame, GError **error);

typedef bool (*FrameVisitor)(void *context, const Frame *frame, GError **error);

/* Visits the frames of a range in order, reporting progress, until the visitor fails. Damaged
 * frames are passed over with a notice and counted in `lost`. */
bool stream_visit_frames(StreamReader *reader, FrameRange range, FrameVisitor visitor,
                         void *context, uint32_t *lost, GError **error);

/* Tests the checksum of every chunk of frames, with a notice for each that fails. Returns how many
 * frames between the first and the last are lost. */
uint32_t stream_count_lost_frames(StreamReader *reader);
