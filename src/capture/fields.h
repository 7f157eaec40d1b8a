/* Reads the tables that a profile passes or returns. A field means the same wherever it appears, so
 * its type and range are stated once; each kind of table lists those that it takes. */
#pragma once

#include "capture/sandbox.h"
#include "picture/planar.h"

/* The commonest come first, as names are searched in this order. */
typedef enum {
    FIELD_X,
    FIELD_Y,
    FIELD_COLOR,
    FIELD_BLEND,
    FIELD_OBJECT,
    FIELD_ADDRESS,
    FIELD_WIDTH,
    FIELD_HEIGHT,
    FIELD_FORMAT,
    FIELD_REGION,
    FIELD_INDEX,
    FIELD_IDEAL_X,
    FIELD_IDEAL_Y,
    FIELD_IDEAL_WIDTH,
    FIELD_IDEAL_HEIGHT,
    FIELD_COLUMN_MASK,
    FIELD_ROW_MASK,
    FIELD_HOTSPOT_X,
    FIELD_HOTSPOT_Y,
    FIELD_ROUTINE,
    FIELD_FROM,
    FIELD_FROM_X,
    FIELD_FROM_Y,
    FIELD_NAME,
    FIELD_PLANES,
    FIELD_INTERLEAVE,
    FIELD_MASK,
    FIELD_MASK_SET_DRAWS,
    FIELD_MASK_COPIES,
    FIELD_HEADER,
    FIELD_ROW_STRIDE,
    FIELD_SIGNATURE,
    FIELD_REGIONS,
    FIELD_HOOKS,
    FIELD_BYTES,
    FIELD_COUNT,
    FIELD_STRIDE,
    FIELD_LABEL,
    FIELD_JOIN,
    FIELD_SPLIT,
    FIELD_TRACE,
    FIELD_REST,
    FIELD_BACKDROPS,
    FIELD_COLUMN_STRIDE,
    FIELD_RELOCATABLE,
    FIELD_KINDS,
} Field;

typedef uint64_t FieldSet;
#define FIELDS(name) ((FieldSet)1 << FIELD_##name)

/* The 68000 has 24 address lines. */
enum { ADDRESS_MASK = 0xffffff };

enum { REGION_SPRITE_LIMIT = 1 << 16 };

typedef struct {
    const char *what; /* the table, for messages */
    FieldSet given;
    union {
        int64_t integer; /* also an address, a boolean, or the number of a choice */
        double real;
        int slot; /* a string, table or function is left on the stack, here */
    } values[FIELD_KINDS];
} Fields;

/* Fails unless the value at `slot` is a table of `required` and `optional` fields, all valid. */
void fields_read(lua_State *lua, int slot, const char *what, FieldSet required, FieldSet optional,
                 Fields *fields);

/* For tables whose needs depend on their content. `reason` ends "'FIELD' does not go ...". */
void fields_require(lua_State *lua, const Fields *fields, FieldSet required);
void fields_forbid(lua_State *lua, const Fields *fields, FieldSet forbidden, const char *reason);

/* Reads a string such as "$9DC0", which Lua has no number for. Anything else gives -1. */
bool fields_typed_address(lua_State *lua, int slot, int64_t *address);

static inline bool fields_have(const Fields *fields, Field field) {
    return fields->given >> field & 1;
}

static inline int32_t fields_integer(const Fields *fields, Field field, int32_t absent) {
    return fields_have(fields, field) ? (int32_t)fields->values[field].integer : absent;
}

/* The layout that the width, height and format fields describe. */
PlanarLayout fields_layout(lua_State *lua, const Fields *fields);
