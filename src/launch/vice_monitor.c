/* The protocol is in the chapter "Binary monitor" of VICE's manual. */
#include "launch/vice_monitor.h"

#include "base/error.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    MEMORY_GET = 0x01,
    CHECKPOINT_INFO = 0x11,
    CHECKPOINT_SET = 0x12,
    CHECKPOINT_DELETE = 0x13,
    JAM = 0x61,
    STOPPED = 0x62,
    PING = 0x81,
    RESUME = 0xaa,
    QUIT = 0xbb,
};
enum { START_BYTE = 2, API_VERSION = 2, ON_EXECUTE = 4, FIRST_CHECKPOINT = 1 };
enum { REPLY_HEADER = 12, BODY_LIMIT = 256 };
enum { TIMEOUT_SECONDS = 60, RETRY_US = 5000 };

#define LOW_HIGH(word) (uint8_t)(word), (uint8_t)((word) >> 8)
#define HEADER(kind, size) START_BYTE, API_VERSION, (size), 0, 0, 0, 0, 0, 0, 0, (kind)

static struct sockaddr_in loopback(uint16_t port) {
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

bool vice_monitor_open(ViceMonitor *monitor, GError **error) {
    *monitor = (ViceMonitor){
        .reservation = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0),
        .connection = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0),
        .gate = {-1, -1},
    };
    const int on = 1;
    const struct timeval timeout = {.tv_sec = TIMEOUT_SECONDS};
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    if (setsockopt(monitor->connection, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) != 0 ||
        setsockopt(monitor->connection, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout) != 0 ||
        setsockopt(monitor->reservation, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
        bind(monitor->reservation, (struct sockaddr *)&address, size) != 0 ||
        getsockname(monitor->reservation, (struct sockaddr *)&address, &size) != 0 ||
        pipe2(monitor->gate, O_CLOEXEC) != 0) {
        return error_set_errno(error, "a loopback port for VICE's monitor");
    }
    monitor->port = ntohs(address.sin_port);
    return true;
}

void vice_monitor_close(ViceMonitor *monitor) {
    close(monitor->reservation);
    close(monitor->connection);
    close(monitor->gate[0]);
    close(monitor->gate[1]);
}

static bool send_all(ViceMonitor *monitor, const uint8_t *bytes, size_t size) {
    return send(monitor->connection, bytes, size, MSG_NOSIGNAL) == (ssize_t)size;
}

static bool receive_all(ViceMonitor *monitor, uint8_t *bytes, size_t size) {
    return size == 0 || recv(monitor->connection, bytes, size, MSG_WAITALL) == (ssize_t)size;
}

/* Skips other replies and events. `last_word`, if given, gets the reply's last two bytes. */
static bool await(ViceMonitor *monitor, uint8_t wanted, uint16_t *last_word) {
    for (;;) {
        uint8_t header[REPLY_HEADER], body[BODY_LIMIT];
        uint32_t size = 0;
        if (!receive_all(monitor, header, sizeof header)) {
            return false;
        }
        memcpy(&size, header + 2, sizeof size);
        size = GUINT32_FROM_LE(size);
        const uint8_t kind = header[6], failure = header[7];
        monitor->jammed = kind == JAM;
        if (monitor->jammed || failure || size > sizeof body || !receive_all(monitor, body, size)) {
            return false;
        }
        if (kind == wanted) {
            if (last_word && size >= 2) {
                *last_word = (uint16_t)(body[size - 2] | body[size - 1] << 8);
            }
            return true;
        }
    }
}

bool vice_monitor_connect(ViceMonitor *monitor, Process *vice) {
    const struct sockaddr_in address = loopback(monitor->port);
    const gint64 deadline = g_get_monotonic_time() + TIMEOUT_SECONDS * G_USEC_PER_SEC;
    while (connect(monitor->connection, (const struct sockaddr *)&address, sizeof address) != 0) {
        if (process_has_ended(vice) || g_get_monotonic_time() > deadline) {
            return false;
        }
        g_usleep(RETRY_US);
    }
    /* With a command waiting before the gate opens, VICE stops at the same place in every run. */
    const uint8_t ping[] = {HEADER(PING, 0)};
    const bool sent = send_all(monitor, ping, sizeof ping);
    close(monitor->gate[1]);
    monitor->gate[1] = -1;
    return sent && await(monitor, PING, NULL);
}

bool vice_monitor_break_at(ViceMonitor *monitor, uint16_t address) {
    const uint8_t stop = true, enabled = true, temporary = false;
    const uint8_t command[] = {HEADER(CHECKPOINT_SET, 8),
                               LOW_HIGH(address),
                               LOW_HIGH(address),
                               stop,
                               enabled,
                               ON_EXECUTE,
                               temporary};
    return send_all(monitor, command, sizeof command) && await(monitor, CHECKPOINT_INFO, NULL);
}

bool vice_monitor_remove_break(ViceMonitor *monitor) {
    const uint8_t command[] = {HEADER(CHECKPOINT_DELETE, 4), FIRST_CHECKPOINT, 0, 0, 0};
    return send_all(monitor, command, sizeof command) && await(monitor, CHECKPOINT_DELETE, NULL);
}

/* A running VICE looks for commands as each picture ends, and stops if there is one. */
bool vice_monitor_advance(ViceMonitor *monitor, uint16_t *address) {
    const uint8_t commands[] = {HEADER(RESUME, 0), HEADER(PING, 0)};
    return send_all(monitor, commands, sizeof commands) && await(monitor, STOPPED, address) &&
           await(monitor, PING, NULL);
}

bool vice_monitor_read_word(ViceMonitor *monitor, uint16_t address, uint16_t *word) {
    const uint8_t command[] = {
        HEADER(MEMORY_GET, 8), 0, LOW_HIGH(address), LOW_HIGH(address + 1), 0, 0, 0};
    return send_all(monitor, command, sizeof command) && await(monitor, MEMORY_GET, word);
}

bool vice_monitor_quit(ViceMonitor *monitor) {
    const uint8_t command[] = {HEADER(QUIT, 0)};
    return send_all(monitor, command, sizeof command);
}
