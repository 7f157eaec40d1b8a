#include "stream_fixture.h"
#include "testing.h"

#include "base/files.h"
#include "stream/input.h"

#include <fcntl.h>
#include <unistd.h>

enum { FRAMES = 230 };

typedef struct {
    void *folder;
    Frame frames[FRAMES];
    Input input; /* for where the chunks are */
    GString *notices;
    Reporter reporter;
    bool whole_commands;
    uint32_t visited;
} Sample;

static int make_sample(void **state) {
    Sample *sample = *state = g_new0(Sample, 1);
    enter_scratch_folder(&sample->folder);
    write_sample_stream("a.loom", FRAMES);
    g_autoptr(Atlas) atlas = atlas_new();
    for (uint32_t i = 0; i < FRAMES; i++) {
        frame_init(&sample->frames[i]);
        sample_frame(SAMPLE_FIRST_FRAME + i, atlas, &sample->frames[i]);
    }
    sample->notices = g_string_new(NULL);
    sample->reporter = (Reporter){collect_notice, NULL, sample->notices};
    return !input_open(&sample->input, "a.loom", NULL);
}

static int free_sample(void **state) {
    g_autofree Sample *sample = *state;
    for (uint32_t i = 0; i < FRAMES; i++) {
        frame_clear(&sample->frames[i]);
    }
    input_clear(&sample->input);
    g_string_free(sample->notices, true);
    return leave_scratch_folder(&sample->folder);
}

static bool compare_frame(void *context, const Frame *frame, GError **error) {
    Sample *sample = context;
    Frame expected = sample->frames[frame->number - SAMPLE_FIRST_FRAME];
    if (!sample->whole_commands && frame->commands->len < expected.commands->len) {
        expected.commands = frame->commands;
    }
    assert_frames_equal(frame, &expected);
    sample->visited++;
    return true;
}

/* Returns how many frames play; each of them is right. */
static uint32_t play(Sample *sample, bool whole_commands) {
    g_string_truncate(sample->notices, 0);
    sample->visited = 0;
    sample->whole_commands = whole_commands;
    g_autoptr(StreamReader) reader = stream_open("a.loom", &sample->reporter, NULL);
    if (reader) {
        const StreamSummary *summary = stream_summary(reader);
        uint32_t lost = 0;
        assert_true(
            stream_visit_frames(reader, (FrameRange){0}, compare_frame, sample, &lost, NULL));
        assert_int_equal(sample->visited + lost, summary->last_frame - summary->first_frame + 1);
        assert_int_equal(stream_count_lost_frames(reader), lost);
    }
    return sample->visited;
}

static const Chunk *chunk_at(const Sample *sample, guint index) {
    return &g_array_index(sample->input.chunks, Chunk, index);
}

static void flip_byte(uint64_t offset) {
    const int file = open("a.loom", O_RDWR);
    uint8_t byte = 0;
    assert_int_equal(pread(file, &byte, 1, offset), 1);
    byte ^= 0x55;
    assert_int_equal(pwrite(file, &byte, 1, offset), 1);
    close(file);
}

static void frames_come_back_in_any_order(void **state) {
    Sample *sample = *state;
    assert_int_equal(play(sample, true), FRAMES);
    assert_string_equal(sample->notices->str, "");

    g_autoptr(StreamReader) reader = stream_open("a.loom", NULL, NULL);
    g_auto(Frame) frame;
    frame_init(&frame);
    for (uint32_t step = 0; step < FRAMES; step++) {
        const uint32_t i = step * 97 % FRAMES;
        assert_true(stream_read_frame(reader, SAMPLE_FIRST_FRAME + i, &frame, NULL));
        assert_frames_equal(&frame, &sample->frames[i]);
    }
    GError *error = NULL;
    assert_false(stream_read_frame(reader, 237, &frame, &error));
    assert_error_says(&error, "a.loom: has no frame 237. Its frames are 7..236.");
    assert_string_equal(g_tree_lookup(stream_metadata(reader), "program"), "sample.prg");
    const Sprite *sprite = atlas_sprite(stream_atlas(reader), 23);
    assert_string_equal(sprite->name, "sprite 230");
    assert_int_equal(sprite->hotspot_x, -1);
    assert_int_equal(sprite->source, 0x9dc0 + 230);
    assert_memory_equal(sprite->picture.pixels, ((uint8_t[]){6, 14, 0, 0, 255, 15}), 6);
}

static void a_stream_cut_anywhere_keeps_its_finished_chunks(void **state) {
    Sample *sample = *state;
    for (uint64_t size = sample->input.size; size-- > 0;) {
        uint32_t expected = 0;
        bool near_edge = size < 64 || size + 10 > sample->input.size;
        for (guint i = 0; i < sample->input.chunks->len; i++) {
            const Chunk *chunk = chunk_at(sample, i);
            expected += chunk->type == CHUNK_FRAMES && chunk_end(chunk) <= size ? chunk->count : 0;
            near_edge |= size + 1 - chunk_end(chunk) < 3;
        }
        if (near_edge || size % 499 == 0) {
            assert_int_equal(truncate("a.loom", size), 0);
            assert_int_equal(play(sample, true), expected);
            assert_true(!expected || strstr(sample->notices->str, "is cut off"));
        }
    }
}

static void damage_costs_only_its_own_chunk(void **state) {
    Sample *sample = *state;
    for (int indexed = 1; indexed >= 0; indexed--) {
        for (guint i = 0; i < sample->input.chunks->len * 2; i++) {
            const Chunk *chunk = chunk_at(sample, i / 2);
            const bool in_header = i % 2;
            const uint64_t offset = in_header ? chunk->offset + 9 : chunk_end(chunk) - 3;
            /* The index has a copy of every header. */
            const bool harmless = in_header && indexed;
            flip_byte(offset);
            assert_int_equal(play(sample, harmless || chunk->type != CHUNK_SPRITES),
                             FRAMES - (!harmless && chunk->type == CHUNK_FRAMES) * chunk->count);
            g_autofree char *place = g_strdup_printf("chunk at byte %u", (unsigned)chunk->offset);
            assert_int_equal(strstr(sample->notices->str, place) == NULL, harmless);
            flip_byte(offset);
        }
        flip_byte(sample->input.size - 20);
        assert_int_equal(play(sample, true), FRAMES);
        assert_int_equal(strstr(sample->notices->str, "index is damaged") != NULL, indexed);
    }
}

/* Rewrites the file with no index, and `extra` as its first chunk. */
static void insert_chunk(const Sample *sample, Chunk extra) {
    g_autoptr(GBytes) old = file_read("a.loom", 1 << 20, NULL);
    const uint8_t *data = g_bytes_get_data(old, NULL);
    const uint64_t end = chunk_end(chunk_at(sample, sample->input.chunks->len - 1));
    g_autoptr(GByteArray) file = g_byte_array_append(g_byte_array_new(), data, FILE_HEADER_SIZE);
    chunk_put_header(file, &extra);
    memset(bytes_extend(file, extra.stored_size), 1, extra.stored_size);
    g_byte_array_append(file, data + FILE_HEADER_SIZE, end - FILE_HEADER_SIZE);
    assert_true(file_write("a.loom", file->data, file->len, NULL));
}

static void an_unknown_chunk_is_skipped(void **state) {
    insert_chunk(*state, (Chunk){.type = CHUNK_TYPE('N', 'E', 'X', 'T'), .stored_size = 99});
    assert_int_equal(play(*state, true), FRAMES);
}

static void a_size_past_the_limit_is_refused(void **state) {
    GError *error = NULL;
    insert_chunk(*state, (Chunk){.type = CHUNK_FRAMES, .count = 1, .raw_size = UINT32_MAX});
    assert_null(stream_open("a.loom", NULL, &error));
    assert_error_says(&error, "at byte 12 has a size of 4294967295; the limit is 67108864");
}

#define sample_test(test) cmocka_unit_test_setup_teardown(test, make_sample, free_sample)

int main(void) {
    const struct CMUnitTest tests[] = {
        sample_test(frames_come_back_in_any_order),
        sample_test(a_stream_cut_anywhere_keeps_its_finished_chunks),
        sample_test(damage_costs_only_its_own_chunk),
        sample_test(an_unknown_chunk_is_skipped),
        sample_test(a_size_past_the_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
