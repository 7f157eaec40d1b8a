#include "hatari/capture.h"

#include "base/error.h"
#include "capture/merger.h"
#include "capture/profile.h"
#include "hatari/dump.h"
#include "hatari/live.h"
#include "stream/writer.h"

/* Five minutes of the machine's time: longer than any disk takes to load. */
enum { QUIET_FRAME_LIMIT = 15000 };

typedef struct {
    const HatariRequest *request;
    const Reporter *reporter;
    StreamWriter *writer;
    CaptureTotals *totals;
    bool recognised;
    Merger *merger; /* may be NULL */
} Job;

static void keep_stream(void *context) {
    Job *job = context;
    job->recognised = true;
    if (job->writer) {
        stream_writer_keep(job->writer);
    }
}

static bool write_merged(void *writer, const Frame *frame, GError **error) {
    return stream_writer_add_frame(writer, frame, error);
}

static bool write_frame(void *context, const Frame *frame, GError **error) {
    Job *job = context;
    CaptureTotals *totals = job->totals;
    totals->frames++;
    totals->frames_with_commands += frame->commands->len > 0;
    if (!job->recognised && totals->frames == QUIET_FRAME_LIMIT) {
        report_notice(job->reporter,
                      "%s: the signature has not matched in %u frames. Is it the right profile?",
                      job->request->profile, totals->frames);
    }
    if (job->merger) {
        return merger_add_frame(job->merger, frame, error);
    }
    return !job->writer || stream_writer_add_frame(job->writer, frame, error);
}

static void note_emulator(void *context, const char *version, const char *adapter) {
    const Job *job = context;
    if (!job->writer) {
        return;
    }
    g_autofree char *emulator = g_strconcat("Hatari ", version, NULL);
    stream_writer_set_metadata(job->writer, "emulator", emulator);
    stream_writer_set_metadata(job->writer, "adapter", adapter);
}

static bool check_dumps_are_not(const char *output, const char *const *dumps, GError **error) {
    g_autofree char *stream = g_canonicalize_filename(output, NULL);
    for (Dump dump; dumps && *dumps && dump_parse(*dumps, &dump, NULL); dumps++) {
        g_autofree char *path = g_canonicalize_filename(dump.path, NULL);
        if (g_str_equal(path, stream)) {
            return error_set_usage(error, "%s: the dump and the stream need a name each.", output);
        }
    }
    return true;
}

static bool record(const HatariRequest *request, const Profile *profile, const char *output,
                   const Reporter *reporter, CaptureTotals *totals, GError **error) {
    g_autoptr(Atlas) own_atlas = request->player ? NULL : atlas_new();
    Atlas *atlas = request->player ? request->player->atlas : own_atlas;
    g_autoptr(StreamWriter) writer = NULL;
    if (output) {
        writer = stream_writer_new(output, atlas, reporter, error);
        if (!writer) {
            return false;
        }
        g_autofree char *program = g_filename_display_basename(request->program);
        stream_writer_set_metadata(writer, "program", program);
        if (profile) {
            stream_writer_set_metadata(writer, "profile", profile_name(profile));
        }
    }
    Job job = {request, reporter, writer, totals, .recognised = false};
    /* Merging holds frames back, which a player cannot wait for. */
    g_autoptr(Atlas) unmerged =
        profile && profile_needs_tracing(profile) && !request->player ? atlas_new() : NULL;
    g_autoptr(Merger) merger = unmerged ? merger_new(unmerged, atlas, write_merged, writer) : NULL;
    job.merger = merger;
    const FrameSink sink = {merger ? unmerged : atlas, write_frame, keep_stream, note_emulator,
                            &job};
    const bool ran = hatari_run(request, &sink, reporter, error);
    const bool merged = !merger || merger_finish(merger, ran ? error : NULL);
    if (!ran || !merged) {
        return false;
    }
    totals->sprites = atlas_count(atlas);
    return !writer || stream_writer_finish(writer, error);
}

bool hatari_capture(const HatariRequest *request, const char *output, const Reporter *reporter,
                    CaptureTotals *totals, GError **error) {
    *totals = (CaptureTotals){0};
    if (!hatari_check_request(request, error)) {
        return false;
    }
    g_autofree char *path = NULL;
    g_autoptr(Profile) profile = NULL;
    if (request->profile) {
        path = profile_find(request->profile, error);
        profile = path ? profile_load(path, error) : NULL;
        if (!profile) {
            return false;
        }
    }
    HatariRequest resolved = *request;
    resolved.profile = path;
    if (output && !(hatari_check_output(&resolved, output, error) &&
                    check_dumps_are_not(output, request->dumps, error))) {
        return false;
    }
    return record(&resolved, profile, output, reporter, totals, error);
}
