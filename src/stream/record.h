/* Sprites and frames as uncompressed bytes, for a stream's chunks and for the pipe from the
 * emulator. A record is a type byte, a 32-bit size and a body. No record depends on another, except
 * that a frame's sprites must have gone before it.
 *
 * Sending: record_put_sprite for each new sprite of the atlas, in order, then record_put_frame.
 * Receiving: read RECORD_HEADER_SIZE bytes, record_parse_header, read `size` bytes to `body`, then
 * the record_get_ function for the type. */
#pragma once

#include "stream/atlas.h"
#include "stream/frame.h"

enum { RECORD_HEADER_SIZE = 5 };

/* Types from RECORD_PRIVATE up never appear in a file; a pipe may use them for its own messages. */
enum { RECORD_SPRITE = 1, RECORD_FRAME = 2, RECORD_METADATA = 3, RECORD_PRIVATE = 128 };

typedef struct {
    uint8_t type;
    uint32_t size;
    const uint8_t *body;
} Record;

/* Each appends one record. The sprite is from an atlas; the frame would pass frame_check. */
void record_put(GByteArray *to, uint8_t type, const void *body, size_t size);
void record_put_sprite(GByteArray *to, const Sprite *sprite);
void record_put_frame(GByteArray *to, const Frame *frame);
void record_put_metadata(GByteArray *to, const char *key, const char *value);

/* Sets type and size, and points `body` just past the header. Fails past RECORD_SIZE_LIMIT. */
bool record_parse_header(const uint8_t *header, Record *record, GError **error);

/* These trust nothing in the record. */

/* Adds the sprite to `atlas` as its next one. */
bool record_get_sprite(const Record *record, Atlas *atlas, GError **error);
/* Fills an initialised frame, which then passes frame_check. Colours come out opaque. */
bool record_get_frame(const Record *record, const Atlas *atlas, Frame *frame, GError **error);
/* Gives printable UTF-8, for the caller to free. */
bool record_get_metadata(const Record *record, char **key, char **value, GError **error);
