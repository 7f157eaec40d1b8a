#include "capture/recorder.h"

#include "base/error.h"
#include "capture/signature.h"
#include "capture/sprites.h"
#include "capture/traced.h"

enum { FILTER_SIZE = 1 << 14 };

struct Recorder {
    Profile *profile;
    Session session;
    bool matches, ever_matched, hook_fired, command_shown;
    uint32_t frame_count;

    /* While tracing. */
    bool may_be_hooked[FILTER_SIZE]; /* by the low bits of an address */
    GError *error;
};

static void begin_frame(Recorder *recorder, uint32_t number) {
    recorder->session.frame = number;
    sandbox_begin_frame(recorder->profile->sandbox, number);
}

static void run_any_hook(void *context, uint32_t address) {
    Recorder *recorder = context;
    const uint32_t declared =
        address - (address < ROM_START ? (uint32_t)recorder->session.shift : 0);
    if (recorder->may_be_hooked[declared % FILTER_SIZE] && !recorder->error) {
        recorder_instruction(recorder, declared, &recorder->error);
    }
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
    if (profile && profile_needs_tracing(profile)) {
        recorder->session.traced = traced_new(&recorder->session, profile, run_any_hook, recorder);
        for (guint i = 0; i < profile->hook_addresses->len; i++) {
            recorder
                ->may_be_hooked[g_array_index(profile->hook_addresses, uint32_t, i) % FILTER_SIZE] =
                true;
        }
    }
    return recorder;
}

void recorder_free(Recorder *recorder) {
    g_clear_pointer(&recorder->session.traced, traced_free);
    g_clear_error(&recorder->error);
    sprite_cache_free(recorder->session.sprites);
    buffers_free(recorder->session.buffers);
    g_hash_table_unref(recorder->session.reported_lines);
    g_free(recorder);
}

static const SignaturePart *first_mismatch(const Recorder *recorder) {
    const Session *session = &recorder->session;
    return signature_mismatch(recorder->profile, &session->machine, session->shift);
}

static bool check_signature(Recorder *recorder) {
    const bool matches = !first_mismatch(recorder);
    if (recorder->matches && !matches) {
        buffers_forget(recorder->session.buffers);
    }
    if (recorder->session.traced && recorder->matches != matches) {
        (matches ? traced_start : traced_stop)(recorder->session.traced);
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

TraceListener recorder_listener(Recorder *recorder) {
    return traced_listener(recorder->session.traced);
}

bool recorder_end_frame(Recorder *recorder, uint32_t buffer, Frame *frame, GError **error) {
    g_array_set_size(frame->commands, 0);
    if (!recorder->profile) {
        return true;
    }
    if (recorder->error) {
        g_propagate_error(error, g_steal_pointer(&recorder->error));
        return false;
    }
    Session *session = &recorder->session;
    if (!check_signature(recorder) && recorder->profile->is_relocatable &&
        signature_search(recorder->profile, &session->machine, &session->shift)) {
        check_signature(recorder);
    }
    if ((session->traced && !traced_end_frame(session->traced, buffer, error)) ||
        !buffers_end_frame(session->buffers, buffer, frame, error)) {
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
