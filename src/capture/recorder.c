#include "capture/recorder.h"

#include "base/error.h"
#include "capture/sprites.h"

struct Recorder {
    Profile *profile;
    Session session;
    bool matches, ever_matched, hook_fired, command_shown;
    uint32_t frame_count;
};

static void begin_frame(Recorder *recorder, uint32_t number) {
    recorder->session.frame = number;
    sandbox_begin_frame(recorder->profile->sandbox, number);
}

Recorder *recorder_new(Profile *profile, const Machine *machine, Atlas *atlas,
                       const Reporter *reporter) {
    Recorder *recorder = g_new0(Recorder, 1);
    recorder->profile = profile;
    recorder->session = (Session){
        .machine = *machine,
        .reporter = reporter,
        .atlas = atlas,
        .sprites = sprite_cache_new(atlas),
        .buffers = buffers_new(atlas),
        .reported_lines = g_hash_table_new(NULL, NULL),
    };
    if (profile) {
        profile->session = &recorder->session;
        begin_frame(recorder, 1);
    }
    return recorder;
}

void recorder_free(Recorder *recorder) {
    sprite_cache_free(recorder->session.sprites);
    buffers_free(recorder->session.buffers);
    g_hash_table_unref(recorder->session.reported_lines);
    g_free(recorder);
}

/* NULL if the signature holds. */
static const SignaturePart *first_mismatch(const Recorder *recorder) {
    const Machine *machine = &recorder->session.machine;
    const GArray *signature = recorder->profile->signature;
    for (guint i = 0; i < signature->len; i++) {
        const SignaturePart *part = &g_array_index(signature, SignaturePart, i);
        const uint8_t *bytes = machine->read_ram(machine->context, part->address, part->size);
        if (!bytes || memcmp(bytes, part->bytes, part->size) != 0) {
            return part;
        }
    }
    return NULL;
}

static bool check_signature(Recorder *recorder) {
    const bool matches = !first_mismatch(recorder);
    if (recorder->matches && !matches) {
        buffers_forget(recorder->session.buffers);
    }
    recorder->matches = matches;
    recorder->ever_matched |= matches;
    return matches;
}

bool recorder_instruction(Recorder *recorder, uint32_t address, GError **error) {
    const Profile *profile = recorder->profile;
    void *hook = profile ? g_hash_table_lookup(profile->hooks, GUINT_TO_POINTER(address)) : NULL;
    if (!hook || !check_signature(recorder)) {
        return true;
    }
    recorder->hook_fired = true;
    recorder->session.routine = address;
    recorder->session.target = NULL;
    return sandbox_call(profile->sandbox, GPOINTER_TO_INT(hook), error);
}

bool recorder_end_frame(Recorder *recorder, uint32_t buffer, Frame *frame, GError **error) {
    g_array_set_size(frame->commands, 0);
    if (!recorder->profile) {
        return true;
    }
    check_signature(recorder);
    if (!buffers_end_frame(recorder->session.buffers, buffer, frame, error)) {
        g_prefix_error(error, "%s: frame %u: ", recorder->profile->path, frame->number);
        return false;
    }
    recorder->command_shown |= frame->commands->len > 0;
    recorder->frame_count++;
    begin_frame(recorder, frame->number + 1);
    return true;
}

bool recorder_matched(const Recorder *recorder) {
    return !recorder->profile || recorder->ever_matched;
}

static void scan_unused_regions(lua_State *lua, void *argument) {
    Recorder *recorder = argument;
    GTree *regions = recorder->profile->regions;
    for (GTreeNode *node = g_tree_node_first(regions); node; node = g_tree_node_next(node)) {
        Region *region = g_tree_node_value(node);
        if (!region->scanned) {
            sprites_scan_region(lua, &recorder->session, region);
        }
    }
}

static void report_silence(const Recorder *recorder) {
    const Profile *profile = recorder->profile;
    if (profile->hook_addresses->len == 0 || recorder->command_shown) {
        return;
    }
    report_notice(recorder->session.reporter, "%s: %s, so the frames have no commands. %s",
                  profile->path,
                  recorder->hook_fired ? "hooks fired, but nothing that they drew was displayed"
                                       : "the signature matched, but no hook fired",
                  recorder->hook_fired
                      ? "Check that draw.into is given the screen's base address."
                      : "Capture more frames, or check the hooks' addresses against this version "
                        "of the program.");
}

bool recorder_finish(Recorder *recorder, GError **error) {
    const Profile *profile = recorder->profile;
    if (!profile) {
        return true;
    }
    const SignaturePart *mismatch = first_mismatch(recorder);
    if (mismatch && !recorder->ever_matched) {
        return error_set(error,
                         "%s: the signature never matched in %u frames: the %u bytes at 0x%x are "
                         "not those of %s. Check the program and its version, capture more frames "
                         "if it was still loading, or capture with no profile.",
                         profile->path, recorder->frame_count, mismatch->size, mismatch->address,
                         profile->name);
    }
    recorder->ever_matched = true;
    report_silence(recorder);
    recorder->session.target = NULL;
    return mismatch || sandbox_run(profile->sandbox, scan_unused_regions, recorder, error);
}
