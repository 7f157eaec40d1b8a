#include "stream_fixture.h"
#include "testing.h"

#include "base/files.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static uint32_t frames_in(const char *path) {
    g_autoptr(StreamReader) reader = stream_open(path, NULL, NULL);
    assert_non_null(reader);
    return stream_summary(reader)->frame_count;
}

static unsigned files_here(void) {
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    unsigned count = 0;
    while (g_dir_read_name(folder)) {
        count++;
    }
    return count;
}

static void abandon(uint32_t frames, bool keep, bool killed) {
    const pid_t child = killed ? fork() : 0;
    if (child) {
        assert_int_equal(waitpid(child, NULL, 0), child);
        return;
    }
    g_autoptr(Atlas) atlas = atlas_new();
    g_autoptr(StreamWriter) writer = stream_writer_new("a.loom", atlas, NULL, NULL);
    if (keep) {
        stream_writer_keep(writer);
    }
    add_sample_frames(writer, atlas, frames);
    if (killed) {
        raise(SIGKILL);
    }
}

static void finishing_replaces_the_old_stream(void **state) {
    write_sample_stream("a.loom", 3);
    write_sample_stream("a.loom", 200);
    assert_int_equal(frames_in("a.loom"), 200);
    assert_int_equal(files_here(), 1);
}

static void a_capture_not_worth_keeping_leaves_nothing(void **state) {
    abandon(150, false, false);
    abandon(0, true, false);
    assert_int_equal(files_here(), 0);
    write_sample_stream("a.loom", 3);
    abandon(150, false, false);
    assert_int_equal(frames_in("a.loom"), 3);
    assert_int_equal(files_here(), 1);
}

static void unfinished_captures_keep_their_frames_and_replace_nothing(void **state) {
    abandon(250, true, true);
    abandon(150, true, true);
    abandon(42, true, false);
    assert_int_equal(frames_in("a.loom"), 200);
    assert_int_equal(frames_in("a.partial.loom"), 100);
    assert_int_equal(frames_in("a.partial-2.loom"), 42);
}

static void a_full_disk_is_named_and_finished_chunks_stay(void **state) {
    write_sample_stream("a.loom", 150);
    g_autoptr(GBytes) old = file_read("a.loom", 1 << 20, NULL);
    g_autoptr(GString) notices = g_string_new(NULL);
    const Reporter reporter = {collect_notice, NULL, notices};
    g_autoptr(Atlas) atlas = atlas_new();
    StreamWriter *writer = stream_writer_new("a.loom", atlas, &reporter, NULL);
    stream_writer_keep(writer);
    add_sample_frames(writer, atlas, 199);

    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){g_bytes_get_size(old), usual.rlim_max});
    GError *error = NULL;
    const bool finished = stream_writer_finish(writer, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    stream_writer_free(writer);

    assert_false(finished);
    assert_error_says(&error, "a.loom: cannot write: File too large. Free some space");
    assert_string_equal(notices->str, "a.partial.loom: holds the 100 frames captured so far.\n");
    assert_int_equal(frames_in("a.loom"), 150);
    assert_int_equal(frames_in("a.partial.loom"), 100);
}

static void what_could_not_be_read_back_is_refused(void **state) {
    GError *error = NULL;
    g_autoptr(Atlas) atlas = atlas_new();
    assert_null(stream_writer_new(".", atlas, NULL, &error));
    assert_error_says(&error, "not a regular file");
    g_autoptr(StreamWriter) writer = stream_writer_new("a.loom", atlas, NULL, NULL);
    assert_false(stream_writer_finish(writer, &error));
    assert_error_says(&error, "no frame was captured");

    add_sample_frames(writer, atlas, 1);
    g_auto(Frame) frame;
    frame_init(&frame);
    sample_frame(9, atlas, &frame);
    assert_false(stream_writer_add_frame(writer, &frame, &error));
    assert_error_says(&error, "frame 9 cannot follow frame 7");
    frame.number = 8;
    const PaletteChange outside = {.row = 500};
    g_array_append_val(frame.palette_changes, outside);
    assert_false(stream_writer_add_frame(writer, &frame, &error));
    assert_error_says(&error, "palette change at row 500");
    frame.picture.pixels[0] = 16;
    assert_false(stream_writer_add_frame(writer, &frame, &error));
    assert_error_says(&error, "a.loom: frame 8: colour 16");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        unit_test_in_scratch_folder(finishing_replaces_the_old_stream),
        unit_test_in_scratch_folder(a_capture_not_worth_keeping_leaves_nothing),
        unit_test_in_scratch_folder(unfinished_captures_keep_their_frames_and_replace_nothing),
        unit_test_in_scratch_folder(a_full_disk_is_named_and_finished_chunks_stay),
        unit_test_in_scratch_folder(what_could_not_be_read_back_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
