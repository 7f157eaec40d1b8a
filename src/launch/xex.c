#include "launch/xex.h"

#include "base/error.h"

enum { SIGNATURE = 0xffff, RUN_ADDRESS = 0x2e0, INIT_ADDRESS = 0x2e2, WORD = 2, HEADER = 4 };

static uint16_t word_at(const uint8_t *bytes) {
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

bool xex_find_entry(const char *name, GBytes *file, uint16_t *entry, GError **error) {
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(file, &size);
    if (size <= WORD + HEADER || word_at(bytes) != SIGNATURE) {
        return error_set(error, "%s: is not an Atari program, which has $FFFF and then a segment.",
                         name);
    }
    g_autofree uint8_t *memory = g_malloc0(UINT16_MAX + 1);
    uint16_t first_segment = 0;
    for (size_t at = WORD; at + HEADER < size;) {
        const uint16_t first = word_at(bytes + at), last = word_at(bytes + at + WORD);
        if (first == SIGNATURE) {
            at += WORD;
            continue;
        }
        /* Loaders put up with a short last segment, and with the padding of a file transfer. */
        const size_t length = MIN((size_t)MAX(last - first, 0) + 1, size - at - HEADER);
        memcpy(memory + first, bytes + at + HEADER, length);
        first_segment = first_segment ? first_segment : first;
        at += HEADER + length;
    }
    const uint16_t run = word_at(memory + RUN_ADDRESS), init = word_at(memory + INIT_ADDRESS);
    *entry = run ? run : init ? init : first_segment;
    return true;
}
