#include "capture/fields.h"

#include "base/number.h"
#include "picture/planar_format.h"
#include "stream/frame.h"
#include "stream/limits.h"
#include "trace/drawing.h"

typedef enum {
    TYPE_INTEGER,
    TYPE_ADDRESS,
    TYPE_REAL,
    TYPE_BOOLEAN,
    TYPE_CHOICE,
    TYPE_TEXT,
    TYPE_TABLE,
    TYPE_FUNCTION,
    TYPE_INTEGER_OR_FUNCTION,
} FieldType;

typedef struct {
    const char *name;
    FieldType type;
    int64_t minimum, maximum;
    const char *const *choices;
} FieldRule;

/* Programs draw far off the screen, and that is no mistake. */
enum { POSITION_LIMIT = 1 << 20, SIZE_LIMIT = 1 << 14 };

static const char *const blends[] = {
    [BLEND_OPAQUE] = "opaque", [BLEND_MASKED] = "masked", [BLEND_OR] = "or",
    [BLEND_SOLID] = "solid",   [BLEND_BEHIND] = "behind", NULL};

#define INTEGER(minimum, maximum) TYPE_INTEGER, (minimum), (maximum), NULL
#define POSITION(type) (type), -POSITION_LIMIT, POSITION_LIMIT, NULL
#define ADDRESS TYPE_ADDRESS, 0, UINT32_MAX, NULL
#define CHOICE(names) TYPE_CHOICE, 0, 0, (names)
#define ANY(type) (type), 0, 0, NULL

static const FieldRule rules[FIELD_KINDS] = {
    [FIELD_X] = {"x", POSITION(TYPE_INTEGER)},
    [FIELD_Y] = {"y", POSITION(TYPE_INTEGER)},
    [FIELD_COLOR] = {"color", INTEGER(0, PALETTE_SIZE - 1)},
    [FIELD_BLEND] = {"blend", CHOICE(blends)},
    [FIELD_OBJECT] = {"object", INTEGER(0, UINT32_MAX)},
    [FIELD_ADDRESS] = {"address", ADDRESS},
    [FIELD_WIDTH] = {"width", INTEGER(0, SIZE_LIMIT)},
    [FIELD_HEIGHT] = {"height", INTEGER(0, SIZE_LIMIT)},
    [FIELD_FORMAT] = {"format", ANY(TYPE_TABLE)},
    [FIELD_REGION] = {"region", ANY(TYPE_TEXT)},
    [FIELD_INDEX] = {"index", INTEGER(0, REGION_SPRITE_LIMIT - 1)},
    [FIELD_IDEAL_X] = {"ideal_x", POSITION(TYPE_REAL)},
    [FIELD_IDEAL_Y] = {"ideal_y", POSITION(TYPE_REAL)},
    [FIELD_IDEAL_WIDTH] = {"ideal_width", TYPE_REAL, 0, SIZE_LIMIT, NULL},
    [FIELD_IDEAL_HEIGHT] = {"ideal_height", TYPE_REAL, 0, SIZE_LIMIT, NULL},
    [FIELD_COLUMN_MASK] = {"column_mask", INTEGER(0, KEEP_ALL)},
    [FIELD_ROW_MASK] = {"row_mask", INTEGER(0, KEEP_ALL)},
    [FIELD_HOTSPOT_X] = {"hotspot_x", INTEGER(INT16_MIN, INT16_MAX)},
    [FIELD_HOTSPOT_Y] = {"hotspot_y", INTEGER(INT16_MIN, INT16_MAX)},
    [FIELD_ROUTINE] = {"routine", ADDRESS},
    [FIELD_FROM] = {"from", ADDRESS},
    [FIELD_FROM_X] = {"from_x", POSITION(TYPE_INTEGER)},
    [FIELD_FROM_Y] = {"from_y", POSITION(TYPE_INTEGER)},
    [FIELD_NAME] = {"name", ANY(TYPE_TEXT)},
    [FIELD_PLANES] = {"planes", INTEGER(1, PLANAR_PLANE_LIMIT)},
    [FIELD_INTERLEAVE] = {"interleave", CHOICE(planar_interleave_names)},
    [FIELD_MASK] = {"mask", CHOICE(planar_mask_names)},
    [FIELD_MASK_SET_DRAWS] = {"mask_set_draws", ANY(TYPE_BOOLEAN)},
    [FIELD_MASK_COPIES] = {"mask_copies", INTEGER(1, PLANAR_PLANE_LIMIT)},
    [FIELD_HEADER] = {"header", INTEGER(0, UINT16_MAX)},
    [FIELD_ROW_STRIDE] = {"row_stride", INTEGER(1, UINT16_MAX)},
    [FIELD_SIGNATURE] = {"signature", ANY(TYPE_TABLE)},
    [FIELD_REGIONS] = {"regions", ANY(TYPE_TABLE)},
    [FIELD_HOOKS] = {"hooks", ANY(TYPE_TABLE)},
    [FIELD_BYTES] = {"bytes", ANY(TYPE_TEXT)},
    [FIELD_COUNT] = {"count", TYPE_INTEGER_OR_FUNCTION, 0, REGION_SPRITE_LIMIT, NULL},
    [FIELD_STRIDE] = {"stride", INTEGER(1, ADDRESS_MASK)},
    [FIELD_LABEL] = {"label", ANY(TYPE_FUNCTION)},
    [FIELD_JOIN] = {"join", ANY(TYPE_BOOLEAN)},
    [FIELD_SPLIT] = {"split", CHOICE(split_names)},
    [FIELD_TRACE] = {"trace", ANY(TYPE_TABLE)},
    [FIELD_REST] = {"rest", ANY(TYPE_BOOLEAN)},
    [FIELD_BACKDROPS] = {"backdrops", ANY(TYPE_TABLE)},
    [FIELD_COLUMN_STRIDE] = {"column_stride", INTEGER(1, UINT16_MAX)},
    [FIELD_RELOCATABLE] = {"relocatable", ANY(TYPE_BOOLEAN)},
};

static Field first_of(FieldSet set) {
    return (Field)__builtin_ctzll(set);
}

/* Names are a few letters long, and most differ in the first: calling strcmp costs more. */
static bool is_same_name(const char *name, const char *text) {
    while (*name && *name == *text) {
        name++;
        text++;
    }
    return *name == *text;
}

/* The same, in any letter case. */
static bool is_same_choice(const char *choice, const char *text) {
    while (*choice && *choice == (*text | ('a' ^ 'A'))) {
        choice++;
        text++;
    }
    return *choice == *text;
}

static void append_word(char *list, size_t size, const char *word) {
    g_strlcat(list, list[0] ? ", " : "", size);
    g_strlcat(list, word, size);
}

/* Of the key that is under the top of the stack. */
static Field find_field(lua_State *lua, const char *what, FieldSet allowed) {
    if (lua_type(lua, -2) != LUA_TSTRING) {
        sandbox_fail(lua, "%s: a value has no name. Write each as name = value", what);
    }
    const char *key = lua_tostring(lua, -2);
    for (FieldSet rest = allowed; rest; rest &= rest - 1) {
        const char *name = rules[first_of(rest)].name;
        if (is_same_name(name, key)) {
            return first_of(rest);
        }
    }
    char known[300] = "";
    for (FieldSet rest = allowed; rest; rest &= rest - 1) {
        append_word(known, sizeof known, rules[first_of(rest)].name);
    }
    sandbox_fail(lua, "%s: unknown field '%.40s'. It takes %s", what, key, known);
}

static _Noreturn void refuse_value(lua_State *lua, const char *what, const FieldRule *rule) {
    static const char *const expectations[] = {
        [TYPE_INTEGER] = "a whole number",
        [TYPE_ADDRESS] = "an address",
        [TYPE_REAL] = "a number",
        [TYPE_BOOLEAN] = "true or false",
        [TYPE_CHOICE] = "one of",
        [TYPE_TEXT] = "a string",
        [TYPE_TABLE] = "a table",
        [TYPE_FUNCTION] = "a function",
        [TYPE_INTEGER_OR_FUNCTION] = "a function or a whole number",
    };
    char range[80] = "";
    for (const char *const *choice = rule->choices; choice && *choice; choice++) {
        append_word(range, sizeof range, *choice);
    }
    if (rule->maximum > 0 && rule->type != TYPE_ADDRESS) {
        g_snprintf(range, sizeof range, "from %" G_GINT64_FORMAT " to %" G_GINT64_FORMAT,
                   rule->minimum, rule->maximum);
    }
    const char *quote = lua_type(lua, -1) == LUA_TSTRING ? "\"" : "";
    const char *value = lua_isstring(lua, -1) ? lua_tostring(lua, -1) : luaL_typename(lua, -1);
    sandbox_fail(lua, "%s: '%s' must be %s%s%s, not %s%.40s%s", what, rule->name,
                 expectations[rule->type], range[0] ? " " : "", range, quote, value, quote);
}

static bool read_integer(lua_State *lua, const FieldRule *rule, int64_t *value) {
    int whole = false;
    *value = lua_tointegerx(lua, -1, &whole);
    return whole && *value >= rule->minimum && *value <= rule->maximum;
}

bool fields_typed_address(lua_State *lua, int slot, int64_t *address) {
    uint32_t typed = 0;
    const bool valid = lua_type(lua, slot) == LUA_TSTRING &&
                       number_parse("", lua_tostring(lua, slot), 0, UINT32_MAX, &typed, NULL);
    *address = valid ? (int64_t)typed : -1;
    return valid;
}

static bool read_choice(lua_State *lua, const FieldRule *rule, int64_t *value) {
    const char *text = lua_tostring(lua, -1);
    for (*value = 0; rule->choices[*value]; ++*value) {
        if (is_same_choice(rule->choices[*value], text)) {
            return true;
        }
    }
    return false;
}

/* Takes the value on top of the stack, and leaves its key on top. False leaves both. */
static bool take_value(lua_State *lua, Field field, Fields *fields) {
    const FieldRule *rule = &rules[field];
    const int type = lua_type(lua, -1);
    int64_t *integer = &fields->values[field].integer;
    bool valid = false;
    bool keep = false;
    switch (rule->type) {
    case TYPE_INTEGER:
        valid = type == LUA_TNUMBER && read_integer(lua, rule, integer);
        break;
    case TYPE_ADDRESS:
        valid = type == LUA_TNUMBER ? read_integer(lua, rule, integer)
                                    : fields_typed_address(lua, -1, integer);
        *integer &= ADDRESS_MASK;
        break;
    case TYPE_REAL: {
        const double real = fields->values[field].real = lua_tonumber(lua, -1);
        valid =
            type == LUA_TNUMBER && real >= (double)rule->minimum && real <= (double)rule->maximum;
        break;
    }
    case TYPE_BOOLEAN:
        valid = type == LUA_TBOOLEAN;
        *integer = lua_toboolean(lua, -1);
        break;
    case TYPE_CHOICE:
        valid = type == LUA_TSTRING && read_choice(lua, rule, integer);
        break;
    case TYPE_TEXT:
        keep = type == LUA_TSTRING;
        break;
    case TYPE_TABLE:
        keep = type == LUA_TTABLE;
        break;
    case TYPE_FUNCTION:
        keep = type == LUA_TFUNCTION;
        break;
    case TYPE_INTEGER_OR_FUNCTION:
        keep = type == LUA_TFUNCTION || (type == LUA_TNUMBER && read_integer(lua, rule, integer));
        break;
    }
    if (keep) {
        lua_insert(lua, -2);
        fields->values[field].slot = lua_gettop(lua) - 1;
    } else if (valid) {
        lua_pop(lua, 1);
    }
    return keep || valid;
}

void fields_read(lua_State *lua, int slot, const char *what, FieldSet required, FieldSet optional,
                 Fields *fields) {
    if (!lua_istable(lua, slot)) {
        sandbox_fail(lua, "%s: needs a table of fields, not %s", what, luaL_typename(lua, slot));
    }
    fields->what = what;
    fields->given = 0;
    lua_pushnil(lua);
    while (lua_next(lua, slot)) {
        const Field field = find_field(lua, what, required | optional);
        if (!take_value(lua, field, fields)) {
            refuse_value(lua, what, &rules[field]);
        }
        fields->given |= (FieldSet)1 << field;
    }
    fields_require(lua, fields, required);
}

void fields_require(lua_State *lua, const Fields *fields, FieldSet required) {
    const FieldSet missing = required & ~fields->given;
    if (missing) {
        sandbox_fail(lua, "%s: '%s' is missing", fields->what, rules[first_of(missing)].name);
    }
}

void fields_forbid(lua_State *lua, const Fields *fields, FieldSet forbidden, const char *reason) {
    const FieldSet extra = forbidden & fields->given;
    if (extra) {
        sandbox_fail(lua, "%s: '%s' does not go %s", fields->what, rules[first_of(extra)].name,
                     reason);
    }
}

PlanarLayout fields_layout(lua_State *lua, const Fields *fields) {
    Fields format;
    format.given = 0;
    if (fields_have(fields, FIELD_FORMAT)) {
        fields_read(lua, fields->values[FIELD_FORMAT].slot, "format", 0,
                    FIELDS(PLANES) | FIELDS(INTERLEAVE) | FIELDS(MASK) | FIELDS(MASK_SET_DRAWS) |
                        FIELDS(MASK_COPIES) | FIELDS(HEADER) | FIELDS(ROW_STRIDE),
                    &format);
    }
    const PlanarLayout layout = {
        .width = (uint32_t)fields_integer(fields, FIELD_WIDTH, 0),
        .height = (uint32_t)fields_integer(fields, FIELD_HEIGHT, 0),
        .planes = (uint32_t)fields_integer(&format, FIELD_PLANES, PLANAR_PLANE_LIMIT),
        .interleave = (Interleave)fields_integer(&format, FIELD_INTERLEAVE, INTERLEAVE_WORD),
        .mask = (MaskPosition)fields_integer(&format, FIELD_MASK, MASK_NONE),
        .mask_set_draws = fields_integer(&format, FIELD_MASK_SET_DRAWS, false),
        .mask_copies = (uint32_t)fields_integer(&format, FIELD_MASK_COPIES, 0),
        .header = (uint32_t)fields_integer(&format, FIELD_HEADER, 0),
        .row_stride = (uint32_t)fields_integer(&format, FIELD_ROW_STRIDE, 0),
    };
    if (MIN(layout.width, layout.height) < 1 ||
        MAX(layout.width, layout.height) > SPRITE_SIDE_LIMIT) {
        sandbox_fail(lua, "%s: a sprite's sides are from 1 to %d pixels, not %u by %u",
                     fields->what, SPRITE_SIDE_LIMIT, layout.width, layout.height);
    }
    GError *error = NULL;
    sandbox_hold(lua);
    if (!planar_check(&layout, &error)) {
        g_prefix_error(&error, "%s: ", fields->what);
    }
    sandbox_release(lua, error);
    return layout;
}
