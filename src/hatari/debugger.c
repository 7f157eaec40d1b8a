/* Stops Hatari at each hook and vertical blank with its documented breakpoints, and runs the
 * recording in our own process. */
#include "base/error.h"
#include "hatari/adapters.h"
#include "hatari/debugger_memory.h"
#include "hatari/debugger_video.h"
#include "hatari/log.h"
#include "hatari/recording.h"
#include "hatari/request.h"

enum { ADDRESS_MASK = 0xffffff, RAM_LIMIT = 16 << 20 };

typedef struct {
    const HatariRequest *request;
    const FrameSink *sink;
    const Reporter *reporter;
    Console *console;
    Memory *memory;
    Video *video;
    Recording *recording;
    Site *blank_site, *band_site;
    GHashTable *hook_sites; /* by address */
    Stop stop;
    uint32_t ram_size, vertical_blanks;
    bool matched, input_was_late;
    uint32_t frames, inferred_frames, first_inferred;
    Frame frame;
} Run;

static const uint8_t *read_ram(void *context, uint32_t address, uint32_t size) {
    return memory_read(((Run *)context)->memory, address, size);
}

static uint32_t read_register(void *context, Register name) {
    return ((const Run *)context)->stop.registers[name];
}

static Beam read_beam(void *context) {
    const Run *run = context;
    return video_beam_at(run->video, run->stop.line);
}

static void will_draw(void *context, uint32_t buffer) {
    const Run *run = context;
    video_before_drawing(run->video, buffer, run->stop.line);
}

static bool explain(Run *run, GError **error) {
    g_clear_error(error);
    return console_explain(run->console, run->frames, error);
}

/* What a profile made of a read that failed is beside the point. */
static bool check_reads(Run *run, bool well, GError **error) {
    return memory_has_failed(run->memory) ? explain(run, error) : well;
}

static bool check_script(const HatariRequest *request, GError **error) {
    g_autoptr(InputScript) script = request_script(request, error);
    for (guint i = 0; script && i < script->len; i++) {
        const InputEvent *event = &g_array_index(script, InputEvent, i);
        if (event->kind == INPUT_MOUSE || event->key == KEY_MOUSE_LEFT) {
            return error_set(error,
                             "%s:%u: Hatari's debugger cannot move the mouse or press its left "
                             "button. Use keys or a snapshot, or a Hatari that can be preloaded.",
                             request->script, event->line);
        }
    }
    return script;
}

static void send_input(Run *run) {
    Input input;
    const bool any = recording_take_input(run->recording, &input);
    if (!console_control(run->console, any ? input.commands : "") && !run->input_was_late) {
        run->input_was_late = true;
        report_notice(run->reporter,
                      "%s: frame %u has more input than Hatari's debugger takes at once, so some "
                      "comes later.",
                      run->request->script, run->stop.vertical_blanks + 1);
    }
}

static bool set_breakpoints(Run *run) {
    run->blank_site = memory_add_site(run->memory, "VBL ! VBL", VIDEO_COMMANDS);
    bool well = run->blank_site;
    size_t count = 0;
    const uint32_t *addresses = recording_hooks(run->recording, &count);
    /* Only commands need indices that are more than a match for the screenshot. */
    if (well && count) {
        run->band_site = memory_add_site(run->memory, VIDEO_BAND_CONDITION, "");
        well = run->band_site;
    }
    for (size_t i = 0; well && i < count; i++) {
        g_autofree char *condition = g_strdup_printf("pc & $%x = $%x", ADDRESS_MASK, addresses[i]);
        Site *site = memory_add_site(run->memory, condition, "");
        g_hash_table_insert(run->hook_sites, GUINT_TO_POINTER(addresses[i]), site);
        well = site;
    }
    /* With no ROM a program's exit ends Hatari, so its memory must be read just before. */
    if (well && !run->request->tos && !run->request->frames) {
        well = memory_add_site(run->memory, "GemdosOpcode = 0", "") &&
               memory_add_site(run->memory, "GemdosOpcode = $4c", "");
    }
    return well;
}

static bool begin(Run *run, const char *home, GError **error) {
    Console *console = run->console;
    if (!console_begin(console, &run->stop)) {
        return explain(run, error);
    }
    if (!log_check_files(run->request, console_text(console), error)) {
        return false;
    }
    log_report_errors(console_text(console), run->reporter);
    if (!console_ask(console, "profile stats") ||
        !answer_number(console_text(console), "RAM (0-", 16, &run->ram_size) ||
        run->ram_size > RAM_LIMIT) {
        return explain(run, error);
    }
    run->vertical_blanks = run->stop.vertical_blanks;
    run->memory = memory_new(console, home, run->ram_size);
    const Machine machine = {.context = run,
                             .read_ram = read_ram,
                             .read_register = read_register,
                             .beam = read_beam,
                             .will_draw = will_draw};
    const RecordingSetup setup = {
        run->request, &machine,         run->ram_size, run->stop.vertical_blanks + 1,
        home,         run->sink->atlas, run->reporter};
    run->recording = recording_new(&setup, error);
    if (!run->recording) {
        return false;
    }
    if (!video_begin(run->video, console, run->memory) || !set_breakpoints(run)) {
        return explain(run, error);
    }
    send_input(run);
    return true;
}

static bool end_frame(Run *run, uint32_t buffer, bool inferred, GError **error) {
    if (!check_reads(run, recording_end_frame(run->recording, buffer, &run->frame, error), error)) {
        return false;
    }
    if (inferred && !run->inferred_frames++) {
        run->first_inferred = run->frame.number;
    }
    if (!run->matched && recording_matched(run->recording)) {
        run->matched = true;
        run->sink->recognised(run->sink->context);
    }
    if (!run->sink->take_frame(run->sink->context, &run->frame, error)) {
        return false;
    }
    report_progress(run->reporter, "frames", ++run->frames, run->request->frames);
    return true;
}

/* A CPU that stands still through a vertical blank gives no stop, so `count` may be above 1. Those
 * frames all get the last one's picture. */
static bool end_frames(Run *run, uint32_t count, GError **error) {
    const uint32_t buffer = video_beam_at(run->video, 0).buffer;
    bool inferred = false;
    if (!video_end_frame(run->video, &run->frame, &inferred)) {
        return explain(run, error);
    }
    for (; count && !recording_is_complete(run->recording); count--) {
        if (!end_frame(run, buffer, inferred || count > 1, error)) {
            return false;
        }
    }
    memory_leave(run->memory, run->blank_site);
    send_input(run);
    return true;
}

/* Breakpoints that meet at one instruction give a stop each, in the order in which they were set.
 */
static bool handle_stop(Run *run, GError **error) {
    const Stop *stop = &run->stop;
    Site *site = memory_arrive(run->memory);
    if (!site) {
        return explain(run, error);
    }
    if (site == run->blank_site) {
        const uint32_t before = run->vertical_blanks;
        const bool was_reset = stop->vertical_blanks < before;
        run->vertical_blanks = stop->vertical_blanks;
        return end_frames(run, was_reset ? 1 : stop->vertical_blanks - before, error);
    }
    if (site == run->band_site) {
        video_follow_beam(run->video, stop->line);
        return true;
    }
    const uint32_t address = stop->pc & ADDRESS_MASK;
    if (site != g_hash_table_lookup(run->hook_sites, GUINT_TO_POINTER(address))) {
        memory_peek(run->memory, 0, run->ram_size); /* the program is about to exit */
        return true;
    }
    const bool well = recording_instruction(run->recording, address, error);
    memory_leave(run->memory, site);
    return check_reads(run, well, error);
}

static bool is_over(const Run *run) {
    const volatile sig_atomic_t *stop = run->request->stop;
    return recording_is_complete(run->recording) || (run->frames && stop && *stop);
}

static bool record(Run *run, GError **error) {
    while (!is_over(run)) {

        if (!console_continue(run->console, &run->stop)) {
            if (!console_ended_well(run->console) || run->request->frames || !run->frames) {
                return explain(run, error);
            }
            report_notice(run->reporter, "%s: the program has ended.", run->request->program);
            break;
        }
        if (!log_check_files(run->request, console_text(run->console), error) ||
            !handle_stop(run, error)) {
            return false;
        }
    }
    return check_reads(run, recording_finish(run->recording, error), error);
}

bool run_in_debugger(Launcher *launcher, const HatariRequest *request, const FrameSink *sink,
                     const Reporter *reporter, GError **error) {
    if (!check_script(request, error)) {
        return false;
    }
    Run run = {request, sink, reporter, .hook_sites = g_hash_table_new(NULL, NULL)};
    frame_init(&run.frame);
    run.video = video_new(launcher, error);
    run.console = run.video ? console_open(launcher, request, error) : NULL;
    const bool done =
        run.console && begin(&run, launcher_home(launcher), error) && record(&run, error);
    if (run.inferred_frames) {
        report_notice(reporter,
                      "in %u frames, from frame %u, colours or pixels changed while the beam drew "
                      "them, which Hatari's debugger cannot time. They look as Hatari showed them, "
                      "but their indices and palette changes are inferred.",
                      run.inferred_frames, run.first_inferred);
    }
    g_clear_pointer(&run.recording, recording_free);
    g_clear_pointer(&run.memory, memory_free);
    g_clear_pointer(&run.console, console_free);
    g_clear_pointer(&run.video, video_free);
    g_hash_table_unref(run.hook_sites);
    frame_clear(&run.frame);
    return done;
}
