#include "hatari/preload/sender.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

/* About four frames. Waking the tool for each one costs more than sending it. */
enum { BATCH_SIZE = 128 << 10 };

static int channel;
static GByteArray *pending, *received;
static uint32_t sprites_sent;

void sender_open(int fd) {
    channel = fd;
    pending = g_byte_array_new();
    received = g_byte_array_new();
}

void sender_flush(void) {
    for (size_t sent = 0; sent < pending->len;) {
        const ssize_t count =
            send(channel, pending->data + sent, pending->len - sent, MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR) {
            _exit(1);
        }
        sent += (size_t)MAX(count, 0);
    }
    g_byte_array_set_size(pending, 0);
}

void sender_send(const Atlas *atlas, const Frame *frame) {
    for (; sprites_sent < atlas_count(atlas); sprites_sent++) {
        record_put_sprite(pending, atlas_sprite(atlas, sprites_sent));
    }
    if (frame) {
        record_put_frame(pending, frame);
    }
    if (pending->len >= BATCH_SIZE) {
        sender_flush();
    }
}

void sender_queue(uint8_t type, const void *body, size_t size) {
    record_put(pending, type, body, size);
}

void sender_say(uint8_t type, const char *text) {
    sender_queue(type, text, strlen(text));
    sender_flush();
}

static void send_notice(G_GNUC_UNUSED void *context, const char *message) {
    sender_say(RECORD_NOTICE, message);
}

const Reporter sender_reporter = {.notice = send_notice};

bool sender_is_asked_to_finish(void) {
    struct pollfd request = {.fd = channel, .events = POLLIN};
    return poll(&request, 1, 0) > 0;
}

static bool receive(uint32_t size) {
    g_byte_array_set_size(received, size);
    for (size_t done = 0; done < size;) {
        const ssize_t count = recv(channel, received->data + done, size - done, 0);
        if (count == 0 || (count < 0 && errno != EINTR)) {
            return false;
        }
        done += (size_t)MAX(count, 0);
    }
    return true;
}

bool sender_receive(Record *record) {
    const bool whole = receive(RECORD_HEADER_SIZE) &&
                       record_parse_header(received->data, record, NULL) && receive(record->size);
    record->body = received->data;
    return whole;
}

void sender_quit(uint8_t type, const char *text) {
    fflush(NULL);
    sender_say(type, text);
    _exit(0);
}
