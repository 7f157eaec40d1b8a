/* Writes a .loom stream as a capture runs.
 *
 * Chunks go to NAME.partial.loom, beside the output. The output is touched only as follows:
 * - stream_writer_finish puts the stream in its place.
 * - If there is no file of that name to lose, the stream moves there as soon as it has a chunk of
 *   frames and stream_writer_keep has been called, so that is where a killed capture leaves it.
 * A writer freed unfinished saves its frames and says where they are, or, if it has none or was
 * never told to keep them, leaves no file. */
#pragma once

#include "base/report.h"
#include "stream/atlas.h"
#include "stream/frame.h"

typedef struct StreamWriter StreamWriter;

/* `atlas` and `reporter` must outlive the writer. The caller adds sprites to the atlas, and the
 * writer stores the new ones ahead of the frames that use them. */
StreamWriter *stream_writer_new(const char *path, const Atlas *atlas, const Reporter *reporter,
                                GError **error);

/* At any time; a later value replaces an earlier. Usual keys: "program", "profile", "emulator". */
void stream_writer_set_metadata(StreamWriter *writer, const char *key, const char *value);

/* The frame must pass frame_check, and its number must be one more than the last. */
bool stream_writer_add_frame(StreamWriter *writer, const Frame *frame, GError **error);

/* Says that the capture is worth keeping even if it fails later: its profile has matched, or it
 * has none. May be called again and again. */
void stream_writer_keep(StreamWriter *writer);

/* Fails if there are no frames. */
bool stream_writer_finish(StreamWriter *writer, GError **error);

void stream_writer_free(StreamWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StreamWriter, stream_writer_free)
