/* Seeded frames and streams for the tests of the stream module. */
#pragma once

#include "stream/reader.h"
#include "stream/writer.h"

enum { SAMPLE_FIRST_FRAME = 7 };

/* Frame `number` is always the same if frames are made in order. Every tenth adds a sprite. */
void sample_frame(uint32_t number, Atlas *atlas, Frame *frame);

void add_sample_frames(StreamWriter *writer, Atlas *atlas, uint32_t count);
void write_sample_stream(const char *path, uint32_t count);
void assert_frames_equal(const Frame *a, const Frame *b);

/* Appends each notice to the GString that is its context. */
void collect_notice(void *context, const char *message);
