#include "hatari/preload/live.h"

#include "hatari/preload/sender.h"
#include "hatari/preload/symbols.h"

#include <unistd.h>

/* No frame is longer than this part of a second. */
enum { LOWEST_FRAME_RATE = 40 };

static bool saving;

/* Hatari fills its ring even with sound off, and then nothing else reads it. */
static void send_sound(void) {
    static int next;
    const int count = (AudioMixBuffer_pos_write - next + SOUND_RING_SIZE) % SOUND_RING_SIZE;
    /* After a disk swap it moves its place in the ring, past samples that were never written. */
    if (count <= nAudioFrequency / LOWEST_FRAME_RATE) {
        const int before_wrap = MIN(count, SOUND_RING_SIZE - next);
        const gssize size = sizeof *AudioMixBuffer;
        g_autoptr(GString) body = g_string_new_len((char *)&nAudioFrequency, sizeof(uint32_t));
        g_string_append_len(body, (char *)AudioMixBuffer[next], before_wrap * size);
        g_string_append_len(body, (char *)AudioMixBuffer, (count - before_wrap) * size);
        sender_queue(RECORD_SOUND, body->str, body->len);
    }
    next = AudioMixBuffer_pos_write;
}

void live_report(void) {
    send_sound();
    if (saving && !savestate_state) {
        saving = false;
        sender_queue(RECORD_SAVED, "", 0);
    }
}

/* Hatari puts the saving off until the instruction has ended. Saved here, in the middle of its
 * vertical blank, a snapshot would not restore. */
static void ask_for_snapshot(void) {
    g_autofree char *path = g_build_filename(g_getenv(CHANNEL_HOME), SAVED_SNAPSHOT, NULL);
    unlink(path);
    MemorySnapShot_Capture(path, false);
    saving = true;
}

static void add_input(Recording *recording, const Record *record) {
    InputEvent event;
    memcpy(&event, record->body, sizeof event);
    g_autofree char *disk =
        g_strndup((const char *)record->body + sizeof event, record->size - sizeof event);
    event.disk = *disk ? disk : NULL;
    recording_add_input(recording, &event);
}

bool live_wait(Recording *recording) {
    sender_flush();
    for (Record record; sender_receive(&record);) {
        if (record.type == RECORD_RESUME) {
            return true;
        }
        if (record.type == RECORD_SAVE) {
            ask_for_snapshot();
        } else {
            add_input(recording, &record);
        }
    }
    return false;
}
