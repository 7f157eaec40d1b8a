#include "hatari/recording.h"

#include "base/error.h"
#include "base/files.h"
#include "capture/recorder.h"
#include "discover/survey.h"
#include "hatari/channel.h"
#include "hatari/dump.h"
#include "hatari/request.h"

struct Recording {
    RecordingSetup setup;
    Machine machine;
    Profile *profile;
    Recorder *recorder;
    Survey *survey;
    TraceListener listeners[2];
    size_t listener_count;
    Control *control;
    GArray *dumps;
    /* In progress. Hatari's own count starts again at a reset; a stream's must not. */
    uint32_t frame;
};

static bool prepare(Recording *recording, GError **error) {
    const RecordingSetup *setup = &recording->setup;
    const HatariRequest *request = setup->request;
    for (const char *const *text = request->dumps; text && *text; text++) {
        Dump dump;
        if (!dump_parse(*text, &dump, error)) {
            return false;
        }
        g_array_append_val(recording->dumps, dump);
    }
    InputScript *script = request_script(request, error);
    if (!script) {
        return false;
    }
    recording->control = control_new(script, setup->home, setup->first_frame);
    if (control_skipped(recording->control)) {
        report_notice(setup->reporter,
                      "%s: the snapshot goes on from frame %u, so the script's %u earlier events "
                      "are left out.",
                      request->script, setup->first_frame, control_skipped(recording->control));
    }
    recording->profile = request->profile ? profile_load(request->profile, error) : NULL;
    return recording->profile || !request->profile;
}

static bool needs_tracing(const Recording *recording) {
    return recording->profile && profile_needs_tracing(recording->profile);
}

static bool check_tracing(const Recording *recording, GError **error) {
    const HatariRequest *request = recording->setup.request;
    if (recording->machine.ram.bytes || !(request->findings || needs_tracing(recording))) {
        return true;
    }
    return error_set(error,
                     "%s needs to see every instruction and write, which Hatari's debugger cannot "
                     "show. Use Debian 12's Hatari " HATARI_VERSION " with no --adapter.",
                     request->findings ? "discovery" : request->profile);
}

Recording *recording_new(const RecordingSetup *setup, GError **error) {
    Recording *recording = g_new(Recording, 1);
    *recording = (Recording){*setup, *setup->machine, .frame = setup->first_frame,
                             .dumps = g_array_new(false, false, sizeof(Dump))};
    if (!prepare(recording, error) || !check_tracing(recording, error)) {
        recording_free(recording);
        return NULL;
    }
    recording->recorder =
        recorder_new(recording->profile, setup->machine, setup->atlas, setup->reporter);
    if (needs_tracing(recording)) {
        recording->listeners[recording->listener_count++] = recorder_listener(recording->recorder);
    }
    if (setup->request->findings) {
        recording->survey =
            survey_new(setup->machine->ram, recording->profile ? setup->atlas : NULL);
        recording->listeners[recording->listener_count++] = survey_listener(recording->survey);
    }
    return recording;
}

void recording_free(Recording *recording) {
    g_clear_pointer(&recording->survey, survey_free);
    g_clear_pointer(&recording->recorder, recorder_free);
    g_clear_pointer(&recording->profile, profile_free);
    g_clear_pointer(&recording->control, control_free);
    g_array_unref(recording->dumps);
    g_free(recording);
}

const uint32_t *recording_hooks(const Recording *recording, size_t *count) {
    *count = 0;
    return recording->profile && !needs_tracing(recording)
               ? profile_hook_addresses(recording->profile, count)
               : NULL;
}

const TraceListener *recording_listeners(const Recording *recording, size_t *count) {
    *count = recording->listener_count;
    return recording->listeners;
}

bool recording_instruction(Recording *recording, uint32_t address, GError **error) {
    return recorder_instruction(recording->recorder, address, error);
}

void recording_add_input(Recording *recording, const InputEvent *event) {
    control_add(recording->control, event);
}

bool recording_take_input(Recording *recording, Input *input) {
    return control_take(recording->control, recording->frame, input);
}

static bool save_dumps(const Recording *recording, uint32_t frame, GError **error) {
    const Machine *machine = &recording->machine;
    const uint32_t size = recording->setup.ram_size;
    for (guint i = 0; i < recording->dumps->len; i++) {
        const Dump *dump = &g_array_index(recording->dumps, Dump, i);
        if (dump->frame != frame) {
            continue;
        }
        const uint8_t *ram = machine->read_ram(machine->context, 0, size);
        if (!ram) {
            return error_set(error, "%s: Hatari's memory could not be read.", dump->path);
        }
        if (!file_write(dump->path, ram, size, error)) {
            return false;
        }
    }
    return true;
}

bool recording_end_frame(Recording *recording, uint32_t buffer, Frame *frame, GError **error) {
    frame->number = recording->frame++;
    if (!save_dumps(recording, frame->number, error) ||
        !recorder_end_frame(recording->recorder, buffer, frame, error)) {
        return false;
    }
    if (recording->survey) {
        survey_end_frame(recording->survey, buffer, frame, recording_matched(recording));
    }
    return true;
}

bool recording_matched(const Recording *recording) {
    return recorder_matched(recording->recorder);
}

bool recording_is_complete(const Recording *recording) {
    const uint32_t limit = recording->setup.request->frames;
    return limit && recording->frame - recording->setup.first_frame >= limit;
}

bool recording_finish(Recording *recording, GError **error) {
    const uint32_t first = recording->setup.first_frame;
    for (guint i = 0; i < recording->dumps->len; i++) {
        const Dump *dump = &g_array_index(recording->dumps, Dump, i);
        if (dump->frame && (dump->frame < first || dump->frame >= recording->frame)) {
            report_notice(recording->setup.reporter, "%s was not saved: frame %u is not in %u..%u.",
                          dump->path, dump->frame, first, recording->frame - 1);
        }
    }
    /* Dumps come first: they are what one needs to mend a signature that never matched. */
    return save_dumps(recording, 0, error) && recorder_finish(recording->recorder, error) &&
           (!recording->survey ||
            survey_save(recording->survey, recording->setup.request->findings, error));
}
