/* How a profile asks for tracing: its `trace` table, and draw.traced. */
#include "capture/api.h"
#include "capture/fields.h"
#include "capture/traced.h"
#include "stream/limits.h"

enum { BACKDROP_LIMIT = 16 };

#define SOURCE_FIELDS (FIELDS(ADDRESS) | FIELDS(WIDTH) | FIELDS(HEIGHT))

static void read_backdrop(lua_State *lua, Profile *profile) {
    Fields fields;
    fields_read(lua, lua_gettop(lua), "trace.backdrops", SOURCE_FIELDS,
                FIELDS(PLANES) | FIELDS(ROW_STRIDE) | FIELDS(COLUMN_STRIDE), &fields);
    const PlanarLayout size = fields_layout(lua, &fields);
    const int32_t columns = (int32_t)(size.width + CELL_PIXELS - 1) / CELL_PIXELS;
    const int32_t planes = fields_integer(&fields, FIELD_PLANES, CELL_PLANES);
    const int32_t column_stride = fields_integer(&fields, FIELD_COLUMN_STRIDE, 2 * planes);
    const Backdrop backdrop = {
        .address = (uint32_t)fields_integer(&fields, FIELD_ADDRESS, 0),
        .columns = (uint32_t)columns,
        .rows = size.height,
        .planes = (uint32_t)planes,
        .row_stride = (uint32_t)fields_integer(&fields, FIELD_ROW_STRIDE, columns * column_stride),
        .column_stride = (uint32_t)column_stride,
    };
    sandbox_hold(lua);
    g_array_append_val(profile->backdrops, backdrop);
    sandbox_release(lua, NULL);
}

void api_read_trace(lua_State *lua, Profile *profile, int table) {
    Fields fields;
    fields_read(lua, table, "trace", 0, FIELDS(REST) | FIELDS(BACKDROPS), &fields);
    profile->traces = true;
    profile->traces_rest = fields_integer(&fields, FIELD_REST, false);
    if (!fields_have(&fields, FIELD_BACKDROPS)) {
        return;
    }
    const int top = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, fields.values[FIELD_BACKDROPS].slot);
         lua_settop(lua, top + 1)) {
        if (profile->backdrops->len == BACKDROP_LIMIT) {
            sandbox_fail(lua, "trace.backdrops: there may be %d", BACKDROP_LIMIT);
        }
        read_backdrop(lua, profile);
    }
}

/* Sizes come from the program's memory, where they may be anything. Then the drawing is traced as
 * if no source had been given. */
static bool take_wild_side(lua_State *lua, const char *name) {
    const bool is_number = lua_getfield(lua, 1, name) == LUA_TNUMBER;
    const lua_Number side = lua_tonumber(lua, -1);
    lua_pop(lua, 1);
    const bool is_wild = is_number && (side < 1 || side > SPRITE_SIDE_LIMIT);
    if (is_wild) {
        lua_pushinteger(lua, 1);
        lua_setfield(lua, 1, name);
    }
    return is_wild;
}

int api_draw_traced(lua_State *lua) {
    Session *session = api_session(lua);
    if (!api_profile(lua)->traces || !session->traced) {
        sandbox_fail(lua, "draw.traced: the profile must also return trace = {}");
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    const bool is_wild = take_wild_side(lua, "width") | take_wild_side(lua, "height");
    Fields fields;
    fields_read(lua, 1, "draw.traced", 0,
                SOURCE_FIELDS | FIELDS(FORMAT) | FIELDS(X) | FIELDS(Y) | FIELDS(BLEND) |
                    FIELDS(NAME) | FIELDS(JOIN) | FIELDS(SPLIT),
                &fields);
    Claim claim = {
        .routine = session->routine,
        .split = (Split)fields_integer(&fields, FIELD_SPLIT, SPLIT_NONE),
        .address = (uint32_t)fields_integer(&fields, FIELD_ADDRESS, 0),
        .skips_color_0 = fields_integer(&fields, FIELD_BLEND, BLEND_OPAQUE) != BLEND_OPAQUE,
        .has_position = fields_have(&fields, FIELD_X) && fields_have(&fields, FIELD_Y),
        .x = fields_integer(&fields, FIELD_X, 0),
        .y = fields_integer(&fields, FIELD_Y, 0),
    };
    if (fields.given & SOURCE_FIELDS && !is_wild) {
        fields_require(lua, &fields, SOURCE_FIELDS);
        claim.layout = fields_layout(lua, &fields);
    }
    const bool is_named = fields_have(&fields, FIELD_NAME);
    const char *given = is_named ? lua_tostring(lua, fields.values[FIELD_NAME].slot) : NULL;
    sandbox_hold(lua);
    char *name = given ? sandbox_printable(given) : g_strdup_printf("%x", session->routine);
    g_strlcpy(claim.name, name, sizeof claim.name);
    g_free(name);
    traced_claim(session->traced, &claim, fields_integer(&fields, FIELD_JOIN, false));
    sandbox_release(lua, NULL);
    return 0;
}
