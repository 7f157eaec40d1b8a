#include "hatari/adapters.h"

#include "base/error.h"
#include "capture/profile.h"
#include "hatari/channel.h"
#include "hatari/live.h"
#include "hatari/log.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

/* The buffer lets Hatari run on while the sink is busy. The kernel may grant less. */
enum { SOCKET_BUFFER_SIZE = 4 << 20, LOG_CHECK_FRAMES = 100, IDLE_US = 50000 };

typedef struct {
    const HatariRequest *request;
    const FrameSink *sink;
    const Reporter *reporter;
    Process *hatari;
    int channel;
    gint64 give_up_at; /* 0 until Hatari has been asked to finish */
    Remote remote;
    uint32_t frames;
    GByteArray *body;
    Frame frame;
} Run;

static bool explain_end(Run *run, const Record *last_word, GError **error) {
    const int status = process_wait(run->hatari);
    g_autofree char *log = process_output(run->hatari, LOG_LIMIT);
    if (!last_word) {
        return log_explain_exit(run->request, status, log, run->frames, error);
    }
    if (!log_check_files(run->request, log, error)) {
        return false;
    }
    return last_word->type == RECORD_DIALOG ? log_explain_dialog(log, error)
                                            : error_set(error, "%s", (const char *)last_word->body);
}

static void renew_patience(Run *run) {
    run->give_up_at = g_get_monotonic_time() + (gint64)PATIENCE_SECONDS * G_USEC_PER_SEC;
}

static void ask_to_finish(Run *run) {
    if (!run->give_up_at) {
        shutdown(run->channel, SHUT_WR);
        renew_patience(run);
    }
}

static bool receive(Run *run, uint8_t *to, size_t size, GError **error) {
    const Player *player = run->request->player;
    if (run->give_up_at) {
        renew_patience(run);
    }
    while (size) {
        if (run->request->stop && *run->request->stop) {
            ask_to_finish(run);
        }
        const ssize_t count = recv(run->channel, to, size, 0);
        if (count > 0) {
            to += count;
            size -= (size_t)count;
        } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
            return explain_end(run, NULL, error);
        } else if (run->give_up_at && g_get_monotonic_time() > run->give_up_at) {
            return error_set(error, "Hatari stopped answering after %u frames.", run->frames);
        } else if (player && !player->idle(player->context)) {
            ask_to_finish(run);
        }
    }
    return true;
}

/* The body is followed by a NUL, for those that are text. */
static bool receive_record(Run *run, Record *record, GError **error) {
    uint8_t header[RECORD_HEADER_SIZE];
    if (!receive(run, header, sizeof header, error) ||
        !record_parse_header(header, record, error)) {
        return false;
    }
    g_byte_array_set_size(run->body, record->size + 1);
    run->body->data[record->size] = '\0';
    record->body = run->body->data;
    return receive(run, run->body->data, record->size, error);
}

static bool show_frame(Run *run, GError **error) {
    const Player *player = run->request->player;
    run->remote.resumed = false;
    if (!player->show(player->context, &run->frame, &run->remote, error)) {
        return false;
    }
    if (!run->remote.resumed) {
        ask_to_finish(run);
    }
    return true;
}

static bool take_frame(Run *run, const Record *record, GError **error) {
    if (!record_get_frame(record, run->sink->atlas, &run->frame, error) ||
        !run->sink->take_frame(run->sink->context, &run->frame, error)) {
        return false;
    }
    if (run->frames % LOG_CHECK_FRAMES == 0 || run->frames + 1 == run->request->frames) {
        g_autofree char *log = process_output(run->hatari, LOG_LIMIT);
        if (!log_check_files(run->request, log, error)) {
            return false;
        }
        if (!run->frames) {
            log_report_errors(log, run->reporter);
        }
    }
    report_progress(run->reporter, "frames", ++run->frames, run->request->frames);
    return !run->request->player || show_frame(run, error);
}

static bool converse(Run *run, GError **error) {
    Record record;
    bool well = true;
    while (well && receive_record(run, &record, error)) {
        switch (record.type) {
        case RECORD_SPRITE:
            well = record_get_sprite(&record, run->sink->atlas, error);
            break;
        case RECORD_FRAME:
            well = take_frame(run, &record, error);
            break;
        case RECORD_SOUND:
        case RECORD_SAVED:
            player_take(run->request->player, &run->remote, record.type, record.body, record.size);
            break;
        case RECORD_MATCHED:
            run->sink->recognised(run->sink->context);
            break;
        case RECORD_NOTICE:
            report_notice(run->reporter, "%s", (const char *)record.body);
            break;
        case RECORD_EXITED:
            report_notice(run->reporter, "%s: the program has ended.", run->request->program);
            return true;
        case RECORD_FINISHED:
            return true;
        case RECORD_ERROR:
        case RECORD_DIALOG:
            return explain_end(run, &record, error);
        default:
            return error_set(error, "the library in Hatari is from another release. Reinstall.");
        }
    }
    return false;
}

static Process *start(Launcher *launcher, const HatariRequest *request, int channel,
                      GError **error) {
    g_autofree char *descriptor = g_strdup_printf("%d", channel);
    g_autofree char *frames = g_strdup_printf("%u", request->frames);
    g_autofree char *dumps = request->dumps ? g_strjoinv("\n", (char **)request->dumps) : NULL;
    launcher_set(launcher, CHANNEL_FD, descriptor);
    launcher_set(launcher, CHANNEL_FRAMES, frames);
    launcher_set(launcher, CHANNEL_PROFILE, request->profile);
    g_autofree char *profiles = profile_folder();
    launcher_set(launcher, PROFILE_FOLDER_VARIABLE, profiles);
    launcher_set(launcher, CHANNEL_SCRIPT, request->script);
    launcher_set(launcher, CHANNEL_FINDINGS, request->findings);
    launcher_set(launcher, CHANNEL_DUMPS, dumps);
    launcher_set(launcher, CHANNEL_LIVE, request->player ? "1" : NULL);
    launcher_set(launcher, CHANNEL_HOME, launcher_home(launcher));
    /* Hatari still copies each scanline and palette; it only leaves out turning them into RGB. */
    const Launch launch = {.options = (const char *const[]){"--disable-video", "on", NULL},
                           .channel = channel};
    return launcher_start(launcher, request, &launch, error);
}

bool run_preloaded(Launcher *launcher, const HatariRequest *request, const FrameSink *sink,
                   const Reporter *reporter, GError **error) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return error_set_errno(error, "the socket to Hatari");
    }
    const struct timeval idle = {.tv_usec = IDLE_US};
    setsockopt(ends[0], SOL_SOCKET, SO_RCVTIMEO, &idle, sizeof idle);
    setsockopt(ends[1], SOL_SOCKET, SO_SNDBUF, &(int){SOCKET_BUFFER_SIZE}, sizeof(int));

    g_autoptr(Process) hatari = start(launcher, request, ends[1], error);
    close(ends[1]);
    g_autoptr(GByteArray) body = g_byte_array_new();
    Run run = {request, sink, reporter, hatari, .channel = ends[0], .body = body};
    run.remote = (Remote){launcher, .channel = ends[0]};
    frame_init(&run.frame);
    const bool done = hatari && converse(&run, error);
    frame_clear(&run.frame);
    close(ends[0]);
    return done;
}
