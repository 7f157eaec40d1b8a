#include "stream/command_list.h"

/* Those that change most often come first, which keeps the set of changed fields short. */
enum {
    FIELD_X,
    FIELD_Y,
    FIELD_SPRITE,
    FIELD_SOURCE,
    FIELD_OBJECT,
    FIELD_IDEAL_X,
    FIELD_IDEAL_Y,
    FIELD_COLOR,
    FIELD_WIDTH,
    FIELD_HEIGHT,
    FIELD_IDEAL_WIDTH,
    FIELD_IDEAL_HEIGHT,
    FIELD_ROUTINE,
    FIELD_BLEND,
    FIELD_KIND,
    FIELD_COLUMN_MASK,
    FIELD_ROW_MASK,
    FIELD_CLIP_X,
    FIELD_CLIP_Y,
    FIELD_CLIP_WIDTH,
    FIELD_CLIP_HEIGHT,
    FIELD_COUNT,
};

/* Unsigned, so that every sum wraps. */
typedef struct {
    uint32_t of[FIELD_COUNT];
} Fields;

/* The ideal rectangle is stored as its distance from the area, which is mostly nothing. */
static uint32_t ideal_to_field(int32_t ideal, int32_t pixels) {
    return (uint32_t)ideal - (uint32_t)pixels * SUBPIXELS;
}

static int32_t ideal_from_field(uint32_t distance, uint32_t pixels) {
    return (int32_t)(distance + pixels * SUBPIXELS);
}

static Fields to_fields(const Command *command) {
    return (Fields){{
        [FIELD_X] = (uint32_t)command->area.x,
        [FIELD_Y] = (uint32_t)command->area.y,
        [FIELD_SPRITE] = command->sprite,
        [FIELD_SOURCE] = command->source,
        [FIELD_OBJECT] = command->object,
        [FIELD_IDEAL_X] = ideal_to_field(command->ideal.x, command->area.x),
        [FIELD_IDEAL_Y] = ideal_to_field(command->ideal.y, command->area.y),
        [FIELD_COLOR] = command->color,
        [FIELD_WIDTH] = (uint32_t)command->area.width,
        [FIELD_HEIGHT] = (uint32_t)command->area.height,
        [FIELD_IDEAL_WIDTH] = ideal_to_field(command->ideal.width, command->area.width),
        [FIELD_IDEAL_HEIGHT] = ideal_to_field(command->ideal.height, command->area.height),
        [FIELD_ROUTINE] = command->routine,
        [FIELD_BLEND] = command->blend,
        [FIELD_KIND] = command->kind,
        [FIELD_COLUMN_MASK] = command->column_mask,
        [FIELD_ROW_MASK] = command->row_mask,
        [FIELD_CLIP_X] = (uint32_t)command->clip.x,
        [FIELD_CLIP_Y] = (uint32_t)command->clip.y,
        [FIELD_CLIP_WIDTH] = (uint32_t)command->clip.width,
        [FIELD_CLIP_HEIGHT] = (uint32_t)command->clip.height,
    }};
}

static Command from_fields(const uint32_t *field) {
    return (Command){
        .kind = (CommandKind)field[FIELD_KIND],
        .blend = (Blend)field[FIELD_BLEND],
        .color = (uint8_t)field[FIELD_COLOR],
        .sprite = field[FIELD_SPRITE],
        .column_mask = (uint16_t)field[FIELD_COLUMN_MASK],
        .row_mask = (uint16_t)field[FIELD_ROW_MASK],
        .area = {(int32_t)field[FIELD_X], (int32_t)field[FIELD_Y], (int32_t)field[FIELD_WIDTH],
                 (int32_t)field[FIELD_HEIGHT]},
        .ideal = {ideal_from_field(field[FIELD_IDEAL_X], field[FIELD_X]),
                  ideal_from_field(field[FIELD_IDEAL_Y], field[FIELD_Y]),
                  ideal_from_field(field[FIELD_IDEAL_WIDTH], field[FIELD_WIDTH]),
                  ideal_from_field(field[FIELD_IDEAL_HEIGHT], field[FIELD_HEIGHT])},
        .clip = {(int32_t)field[FIELD_CLIP_X], (int32_t)field[FIELD_CLIP_Y],
                 (int32_t)field[FIELD_CLIP_WIDTH], (int32_t)field[FIELD_CLIP_HEIGHT]},
        .object = field[FIELD_OBJECT],
        .routine = field[FIELD_ROUTINE],
        .source = field[FIELD_SOURCE],
    };
}

/* Small differences of either sign become small numbers. */
static uint32_t zigzag(uint32_t difference) {
    return difference << 1 ^ (0U - (difference >> 31));
}

static uint32_t unzigzag(uint32_t stored) {
    return stored >> 1 ^ (0U - (stored & 1));
}

void command_list_put(GByteArray *to, const Command *commands, uint32_t count) {
    uint8_t *next = bytes_extend(to, (size_t)count * (1 + FIELD_COUNT) * VARINT_SIZE_LIMIT);
    Fields previous = {0};
    for (uint32_t i = 0; i < count; i++) {
        const Fields fields = to_fields(&commands[i]);
        uint32_t changed = 0;
        for (unsigned field = 0; field < FIELD_COUNT; field++) {
            changed |= (uint32_t)(fields.of[field] != previous.of[field]) << field;
        }
        next = bytes_store_varint(next, changed);
        for (; changed; changed &= changed - 1) {
            const int field = __builtin_ctz(changed);
            next = bytes_store_varint(next, zigzag(fields.of[field] - previous.of[field]));
        }
        previous = fields;
    }
    g_byte_array_set_size(to, (guint)(next - to->data));
}

void command_list_get(ByteReader *from, Command *commands, uint32_t count) {
    /* A later release may define the fields past FIELD_COUNT; here they are read and ignored. */
    uint32_t fields[32] = {0};
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t changed = bytes_get_varint(from); changed; changed &= changed - 1) {
            fields[__builtin_ctz(changed)] += unzigzag(bytes_get_varint(from));
        }
        from->failed |= fields[FIELD_COLOR] > UINT8_MAX ||
                        MAX(fields[FIELD_COLUMN_MASK], fields[FIELD_ROW_MASK]) > UINT16_MAX;
        commands[i] = from_fields(fields);
    }
}
