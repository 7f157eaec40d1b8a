#include "fuzz.h"

#include "sheets/survey.h"
#include "stream/describe.h"
#include "stream/inspect.h"

#include <sys/mman.h>
#include <unistd.h>

const char *as_file(const uint8_t *data, size_t size) {
    static int descriptor;
    static char *path;
    if (!path) {
        descriptor = memfd_create("input", 0);
        path = g_strdup_printf("/proc/self/fd/%d", descriptor);
    }
    if (ftruncate(descriptor, (off_t)size) != 0 ||
        pwrite(descriptor, data, size, 0) != (ssize_t)size) {
        g_error("cannot write %s", path);
    }
    return path;
}

void check_outcome(bool succeeded, GError **error) {
    if (succeeded == (*error != NULL)) {
        abort();
    }
    g_clear_error(error);
}

void fuzz_importer(bool (*import)(GBytes *, Artwork *, GError **), const uint8_t *data,
                   size_t size) {
    g_autoptr(GBytes) file = g_bytes_new_static(data, size);
    g_autoptr(Artwork) artwork = artwork_new();
    GError *error = NULL;
    check_outcome(import(file, artwork, &error), &error);
}

static bool inspect(void *reader, const Frame *frame, G_GNUC_UNUSED GError **error) {
    const Atlas *atlas = stream_atlas(reader);
    json_decref(describe_frame(frame, atlas));
    Unexplained unexplained = unexplained_find(frame, atlas);
    unexplained_clear(&unexplained);
    PixelHistory history = pixel_history(frame, atlas, UINT32_MAX, 0, 0);
    pixel_history_clear(&history);
    return true;
}

void fuzz_stream(const uint8_t *data, size_t size) {
    GError *error = NULL;
    g_autoptr(StreamReader) reader = stream_open(as_file(data, size), NULL, &error);
    check_outcome(reader, &error);
    if (!reader) {
        return;
    }
    json_decref(describe_stream(reader, stream_count_lost_frames(reader)));
    uint32_t lost = 0;
    check_outcome(stream_visit_frames(reader, (FrameRange){0}, inspect, reader, &lost, &error),
                  &error);
    g_autoptr(GArray) uses = survey_sprites(reader, &error);
    check_outcome(uses, &error);
}
