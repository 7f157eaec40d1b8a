#include "hatari/live.h"

#include "hatari/channel.h"

#include <errno.h>
#include <sys/socket.h>

/* A Hatari that has gone is noticed, and explained, when its next frame does not come. */
static void send_record(const Remote *remote, uint8_t type, const void *body, size_t size) {
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    record_put(bytes, type, body, size);
    while (send(remote->channel, bytes->data, bytes->len, MSG_NOSIGNAL) < 0 && errno == EINTR) {
    }
}

bool remote_input(Remote *remote, const InputEvent *event, GError **error) {
    if (event->disk && !launcher_link_disk(remote->launcher, event, error)) {
        return false;
    }
    g_autoptr(GString) body = g_string_new_len((const char *)event, sizeof *event);
    g_string_append(body, event->disk ? event->disk : "");
    send_record(remote, RECORD_INPUT, body->str, body->len);
    return true;
}

void remote_save_snapshot(Remote *remote) {
    send_record(remote, RECORD_SAVE, "", 0);
}

void remote_resume(Remote *remote) {
    send_record(remote, RECORD_RESUME, "", 0);
    remote->resumed = true;
}

void player_take(const Player *player, const Remote *remote, uint8_t type, const uint8_t *body,
                 size_t size) {
    uint32_t rate = 0;
    if (type == RECORD_SAVED) {
        g_autofree char *path =
            g_build_filename(launcher_home(remote->launcher), SAVED_SNAPSHOT, NULL);
        player->saved(player->context, path);
    } else if (size > sizeof rate) {
        memcpy(&rate, body, sizeof rate);
        player->hear(player->context, rate, body + sizeof rate, size - sizeof rate);
    }
}
