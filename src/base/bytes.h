/* Little-endian numbers and text in byte arrays.
 *
 * Reading past the end gives zeros and sets `failed`, so a parser tests that once. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { VARINT_SIZE_LIMIT = 5 };

typedef struct {
    const uint8_t *next;
    size_t left;
    bool failed;
} ByteReader;

/* Returns the new, undefined bytes. */
static inline uint8_t *bytes_extend(GByteArray *to, size_t size) {
    const guint start = to->len;
    g_byte_array_set_size(to, start + (guint)size);
    return to->data + start;
}

static inline void bytes_store(uint8_t *to, uint64_t value, size_t size) {
    value = GUINT64_TO_LE(value);
    memcpy(to, &value, size);
}

static inline void bytes_put(GByteArray *to, uint64_t value, size_t size) {
    bytes_store(bytes_extend(to, size), value, size);
}

/* Returns the end of what it stored. */
static inline uint8_t *bytes_store_varint(uint8_t *to, uint32_t value) {
    for (; value >= 0x80; value >>= 7) {
        *to++ = (uint8_t)(value | 0x80);
    }
    *to++ = (uint8_t)value;
    return to;
}

/* NULL if there are not that many. */
static inline const uint8_t *bytes_take(ByteReader *from, size_t size) {
    if (size > from->left) {
        *from = (ByteReader){.failed = true};
        return NULL;
    }
    const uint8_t *taken = from->next;
    from->next = size ? taken + size : taken; /* an empty reader may point nowhere */
    from->left -= size;
    return taken;
}

static inline ByteReader bytes_reader(GBytes *bytes) {
    return (ByteReader){g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), false};
}

/* Takes so many bytes, as a reader of their own. */
static inline ByteReader bytes_split(ByteReader *from, size_t size) {
    const uint8_t *taken = bytes_take(from, size);
    return (ByteReader){taken, from->failed ? 0 : size, from->failed};
}

static inline uint64_t bytes_get(ByteReader *from, size_t size) {
    uint64_t value = 0;
    const uint8_t *taken = bytes_take(from, size);
    if (taken) {
        memcpy(&value, taken, size);
    }
    return GUINT64_FROM_LE(value);
}

static inline uint8_t bytes_get8(ByteReader *from) {
    return (uint8_t)bytes_get(from, 1);
}

static inline uint16_t bytes_get16(ByteReader *from) {
    return (uint16_t)bytes_get(from, 2);
}

static inline uint32_t bytes_get32(ByteReader *from) {
    return (uint32_t)bytes_get(from, 4);
}

static inline uint32_t bytes_get_varint(ByteReader *from) {
    uint32_t value = 0;
    for (unsigned i = 0; i < VARINT_SIZE_LIMIT; i++) {
        const uint32_t byte = bytes_get8(from);
        value |= (byte & 0x7f) << (7 * i);
        if (byte < 0x80) {
            return value;
        }
    }
    from->failed = true;
    return 0;
}

/* Text is cut at `limit` bytes. */
void bytes_put_text(GByteArray *to, const char *text, size_t limit);

/* Gives UTF-8 with no control characters, safe for a terminal, for the caller to free. */
char *bytes_get_text(ByteReader *from, size_t limit);
