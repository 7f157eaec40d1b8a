#include "stream/record.h"

#include "base/error.h"
#include "stream/check.h"
#include "stream/command_list.h"
#include "stream/limits.h"

/* Returns where the body starts, for end_record. */
static guint begin_record(GByteArray *to, uint8_t type) {
    bytes_put(to, type, RECORD_HEADER_SIZE);
    return to->len;
}

static void end_record(GByteArray *to, guint body) {
    bytes_store(to->data + body - sizeof(uint32_t), to->len - body, sizeof(uint32_t));
}

static ByteReader read_body(const Record *record) {
    return (ByteReader){.next = record->body, .left = record->size};
}

static bool check_read(const ByteReader *from, GError **error) {
    return !from->failed || error_set(error, "a record is too short or malformed.");
}

void record_put(GByteArray *to, uint8_t type, const void *body, size_t size) {
    const guint start = begin_record(to, type);
    g_byte_array_append(to, body, (guint)size);
    end_record(to, start);
}

bool record_parse_header(const uint8_t *header, Record *record, GError **error) {
    ByteReader from = {.next = header, .left = RECORD_HEADER_SIZE};
    record->type = bytes_get8(&from);
    record->size = bytes_get32(&from);
    record->body = from.next;
    return record->size <= RECORD_SIZE_LIMIT ||
           error_set(error, "a record of %u bytes is past the limit of %d.", record->size,
                     RECORD_SIZE_LIMIT);
}

void record_put_sprite(GByteArray *to, const Sprite *sprite) {
    const guint start = begin_record(to, RECORD_SPRITE);
    bytes_put(to, sprite->picture.width, 2);
    bytes_put(to, sprite->picture.height, 2);
    bytes_put(to, (uint32_t)sprite->hotspot_x, 4);
    bytes_put(to, (uint32_t)sprite->hotspot_y, 4);
    bytes_put(to, sprite->source, 4);
    bytes_put_text(to, sprite->name, SPRITE_NAME_LIMIT);
    g_byte_array_append(to, sprite->picture.pixels, sprite->picture.width * sprite->picture.height);
    end_record(to, start);
}

bool record_get_sprite(const Record *record, Atlas *atlas, GError **error) {
    ByteReader from = read_body(record);
    Sprite sprite = {0};
    sprite.picture.width = bytes_get16(&from);
    sprite.picture.height = bytes_get16(&from);
    sprite.hotspot_x = (int32_t)bytes_get32(&from);
    sprite.hotspot_y = (int32_t)bytes_get32(&from);
    sprite.source = bytes_get32(&from);
    g_autofree char *name = bytes_get_text(&from, SPRITE_NAME_LIMIT);
    sprite.name = name;
    sprite.picture.pixels =
        (uint8_t *)bytes_take(&from, (size_t)sprite.picture.width * sprite.picture.height);

    const uint32_t expected = atlas_count(atlas);
    uint32_t index = 0;
    if (!check_read(&from, error) || !atlas_add(atlas, &sprite, &index, error)) {
        return false;
    }
    return index == expected || error_set(error, "sprite %u repeats sprite %u.", expected, index);
}

void record_put_metadata(GByteArray *to, const char *key, const char *value) {
    const guint start = begin_record(to, RECORD_METADATA);
    bytes_put_text(to, key, METADATA_TEXT_LIMIT);
    bytes_put_text(to, value, METADATA_TEXT_LIMIT);
    end_record(to, start);
}

bool record_get_metadata(const Record *record, char **key, char **value, GError **error) {
    ByteReader from = read_body(record);
    g_autofree char *stored_key = bytes_get_text(&from, METADATA_TEXT_LIMIT);
    g_autofree char *stored_value = bytes_get_text(&from, METADATA_TEXT_LIMIT);
    if (!check_read(&from, error)) {
        return false;
    }
    *key = g_steal_pointer(&stored_key);
    *value = g_steal_pointer(&stored_value);
    return true;
}

static void put_color(GByteArray *to, Color color) {
    g_byte_array_append(to, (const uint8_t[]){color.red, color.green, color.blue}, 3);
}

static Color get_color(ByteReader *from) {
    const uint64_t stored = bytes_get(from, 3);
    return (Color){(uint8_t)stored, (uint8_t)(stored >> 8), (uint8_t)(stored >> 16), UINT8_MAX};
}

/* Two pixels a byte halve the work of the pipe and the compressor. Both loops vectorise. */
static void put_pixels(GByteArray *to, const uint8_t *restrict pixels, size_t count) {
    uint8_t *restrict pairs = bytes_extend(to, (count + 1) / 2);
    for (size_t i = 0; i < count / 2; i++) {
        pairs[i] = (uint8_t)(pixels[2 * i] << 4 | pixels[2 * i + 1]);
    }
    if (count % 2) {
        pairs[count / 2] = (uint8_t)(pixels[count - 1] << 4);
    }
}

static void get_pixels(ByteReader *from, uint8_t *restrict pixels, size_t count) {
    const uint8_t *restrict pairs = bytes_take(from, (count + 1) / 2);
    if (!pairs) {
        return;
    }
    for (size_t i = 0; i < count / 2; i++) {
        pixels[2 * i] = pairs[i] >> 4;
        pixels[2 * i + 1] = pairs[i] & 0xf;
    }
    if (count % 2) {
        pixels[count - 1] = pairs[count / 2] >> 4;
    }
}

void record_put_frame(GByteArray *to, const Frame *frame) {
    const guint start = begin_record(to, RECORD_FRAME);
    bytes_put(to, frame->number, 4);
    bytes_put(to, frame->duration_us, 4);
    bytes_put(to, frame->picture.width, 2);
    bytes_put(to, frame->picture.height, 2);
    bytes_put(to, frame->palette_changes->len, 4);
    bytes_put(to, frame->commands->len, 4);
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        put_color(to, frame->palette[i]);
    }
    for (guint i = 0; i < frame->palette_changes->len; i++) {
        const PaletteChange *change = &g_array_index(frame->palette_changes, PaletteChange, i);
        bytes_put(to, change->row, 2);
        bytes_put(to, change->column, 2);
        bytes_put(to, change->index, 1);
        put_color(to, change->color);
    }
    command_list_put(to, (const Command *)frame->commands->data, frame->commands->len);
    put_pixels(to, frame->picture.pixels, (size_t)frame->picture.width * frame->picture.height);
    end_record(to, start);
}

bool record_get_frame(const Record *record, const Atlas *atlas, Frame *frame, GError **error) {
    ByteReader from = read_body(record);
    frame->number = bytes_get32(&from);
    frame->duration_us = bytes_get32(&from);
    const uint32_t width = bytes_get16(&from);
    const uint32_t height = bytes_get16(&from);
    const uint32_t change_count = bytes_get32(&from);
    const uint32_t command_count = bytes_get32(&from);
    if (!check_read(&from, error) ||
        !frame_check_sizes(width, height, change_count, command_count, error)) {
        return false;
    }
    /* Each takes a byte at least, so a short record cannot ask for a long frame's work. */
    from.failed = (size_t)change_count + command_count + (size_t)width * height / 2 > from.left;
    if (!check_read(&from, error)) {
        return false;
    }
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        frame->palette[i] = get_color(&from);
    }
    g_array_set_size(frame->palette_changes, change_count);
    for (guint i = 0; i < change_count; i++) {
        PaletteChange *change = &g_array_index(frame->palette_changes, PaletteChange, i);
        change->row = bytes_get16(&from);
        change->column = bytes_get16(&from);
        change->index = bytes_get8(&from);
        change->color = get_color(&from);
    }
    g_array_set_size(frame->commands, command_count);
    command_list_get(&from, (Command *)frame->commands->data, command_count);
    indexed_picture_resize(&frame->picture, width, height);
    get_pixels(&from, frame->picture.pixels, (size_t)width * height);
    return check_read(&from, error) && frame_check(frame, atlas, error);
}
