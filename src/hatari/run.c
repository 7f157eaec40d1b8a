#include "hatari/run.h"

#include "base/error.h"
#include "hatari/channel.h"
#include "hatari/log.h"
#include "hatari/preloader.h"
#include "hatari/request.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

/* The buffer lets Hatari run on while the sink is busy. The kernel may grant less. */
enum { SOCKET_BUFFER_SIZE = 4 << 20, PATIENCE_SECONDS = 5 };

typedef struct {
    const HatariRequest *request;
    const FrameSink *sink;
    const Reporter *reporter;
    Process *hatari;
    int channel;
    bool stopping;
    uint32_t frames;
    GByteArray *body;
    Frame frame;
} Run;

static bool receive(Run *run, uint8_t *to, size_t size, GError **error) {
    while (size) {
        if (!run->stopping && run->request->stop && *run->request->stop) {
            run->stopping = true;
            shutdown(run->channel, SHUT_WR);
        }
        const ssize_t count = recv(run->channel, to, size, 0);
        if (count > 0) {
            to += count;
            size -= (size_t)count;
        } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
            return log_explain_exit(run->request, run->hatari, run->frames, error);
        } else if (errno == EAGAIN && run->stopping) {
            return error_set(error, "Hatari stopped answering after %u frames.", run->frames);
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

static bool take_frame(Run *run, const Record *record, GError **error) {
    if (!record_get_frame(record, run->sink->atlas, &run->frame, error) ||
        !run->sink->take_frame(run->sink->context, &run->frame, error)) {
        return false;
    }
    if (!run->frames) {
        log_report_errors(run->hatari, run->reporter);
    }
    report_progress(run->reporter, "frames", ++run->frames, run->request->frames);
    return true;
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
            return log_explain_error(run->hatari, (const char *)record.body, error);
        case RECORD_DIALOG:
            return log_explain_dialog(run->hatari, error);
        default:
            return error_set(error, "the library in Hatari is from another release. Reinstall.");
        }
    }
    return false;
}

static Process *start(Preloader *preloader, const HatariRequest *request, int channel,
                      GError **error) {
    g_autofree char *descriptor = g_strdup_printf("%d", channel);
    g_autofree char *frames = g_strdup_printf("%u", request->frames);
    preloader_set(preloader, CHANNEL_FD, descriptor);
    preloader_set(preloader, CHANNEL_FRAMES, frames);
    preloader_set(preloader, CHANNEL_PROFILE, request->profile);
    preloader_set(preloader, CHANNEL_DISK, request_is_for_disk(request) ? request->program : NULL);
    g_auto(GStrv) argv = request_arguments(request);
    return preloader_start(preloader, (const char *const *)argv, channel, error);
}

bool hatari_run(const HatariRequest *request, const FrameSink *sink, const Reporter *reporter,
                GError **error) {
    g_autoptr(Preloader) preloader = preloader_new(error);
    if (!preloader) {
        return false;
    }
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return error_set_errno(error, "the socket to Hatari");
    }
    const struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
    setsockopt(ends[0], SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(ends[1], SOL_SOCKET, SO_SNDBUF, &(int){SOCKET_BUFFER_SIZE}, sizeof(int));

    g_autoptr(Process) hatari = start(preloader, request, ends[1], error);
    close(ends[1]);
    g_autoptr(GByteArray) body = g_byte_array_new();
    Run run = {request, sink, reporter, hatari, .channel = ends[0], .body = body};
    frame_init(&run.frame);
    const bool done = hatari && converse(&run, error);
    frame_clear(&run.frame);
    close(ends[0]);
    return done;
}
