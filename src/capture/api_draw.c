/* The `draw` table: from a profile's fields to commands. */
#include "capture/api.h"
#include "capture/fields.h"
#include "capture/sprites.h"
#include "picture/rect.h"
#include "stream/limits.h"

#include <math.h>

enum { CLIP_LIMIT = 1 << 20, MASK_BITS = 16 };

#define POSITION_FIELDS (FIELDS(X) | FIELDS(Y))
#define SIZE_FIELDS (FIELDS(WIDTH) | FIELDS(HEIGHT))
#define COMMAND_FIELDS                                                                             \
    (FIELDS(BLEND) | FIELDS(OBJECT) | FIELDS(ROUTINE) | FIELDS(IDEAL_X) | FIELDS(IDEAL_Y) |        \
     FIELDS(IDEAL_WIDTH) | FIELDS(IDEAL_HEIGHT))

static int32_t check_range(lua_State *lua, int argument, int32_t minimum, int32_t maximum) {
    const lua_Integer value = luaL_checkinteger(lua, argument);
    if (value < minimum || value > maximum) {
        luaL_argerror(lua, argument,
                      lua_pushfstring(lua, "%I is not from %d to %d", value, minimum, maximum));
    }
    return (int32_t)value;
}

static int draw_into(lua_State *lua) {
    Session *session = api_session(lua);
    const uint32_t address = api_check_address(lua, 1);
    const bool sized = lua_gettop(lua) > 1;
    const int32_t width = sized ? check_range(lua, 2, 1, BUFFER_SIDE_LIMIT) : SCREEN_WIDTH;
    const int32_t height = sized ? check_range(lua, 3, 1, BUFFER_SIDE_LIMIT) : SCREEN_HEIGHT;
    const Machine *machine = &session->machine;
    sandbox_hold(lua);
    if (!session->target && machine->beam) {
        session->beam = machine->beam(machine->context);
    }
    if (machine->will_draw) {
        machine->will_draw(machine->context, address);
    }
    session->target = buffers_open(session->buffers, address, width, height);
    sandbox_release(lua, NULL);
    session->clip = buffer_bounds(session->target);
    return 0;
}

static Session *drawing_session(lua_State *lua) {
    Session *session = api_session(lua);
    if (!session->target) {
        sandbox_fail(lua, "no buffer is chosen. Call draw.into(address) first, in each hook");
    }
    return session;
}

static int draw_clip(lua_State *lua) {
    Session *session = drawing_session(lua);
    Rect clip = buffer_bounds(session->target);
    if (lua_gettop(lua) > 0) {
        int32_t sides[4];
        for (int i = 0; i < 4; i++) {
            sides[i] = check_range(lua, i + 1, -CLIP_LIMIT, CLIP_LIMIT);
        }
        clip = rect_intersect(clip, (Rect){sides[0], sides[1], sides[2], sides[3]});
    }
    session->clip = clip;
    return 0;
}

/* The default is the whole buffer. */
static Rect area_of(const Session *session, const Fields *fields) {
    const Rect bounds = buffer_bounds(session->target);
    const int32_t x = fields_integer(fields, FIELD_X, 0);
    const int32_t y = fields_integer(fields, FIELD_Y, 0);
    return (Rect){x, y, fields_integer(fields, FIELD_WIDTH, bounds.width),
                  fields_integer(fields, FIELD_HEIGHT, bounds.height)};
}

static int32_t ideal_of(const Fields *fields, Field field, int32_t exact, int32_t hotspot) {
    /* Half the stream's range, which leaves room for copies to move the command. */
    const int32_t limit = COORDINATE_LIMIT / 2;
    const double pixels = fields_have(fields, field) ? fields->values[field].real - hotspot : exact;
    return (int32_t)lrint(CLAMP(pixels, -limit, limit) * SUBPIXELS);
}

/* A hotspot moves `area` and the ideal rectangle alike. */
static Command command_of(const Session *session, const Fields *fields, CommandKind kind,
                          Rect area) {
    const int32_t hotspot_x = fields_integer(fields, FIELD_HOTSPOT_X, 0);
    const int32_t hotspot_y = fields_integer(fields, FIELD_HOTSPOT_Y, 0);
    area.x -= hotspot_x;
    area.y -= hotspot_y;
    return (Command){
        .kind = kind,
        .blend = (Blend)fields_integer(fields, FIELD_BLEND, BLEND_OPAQUE),
        .color = (uint8_t)fields_integer(fields, FIELD_COLOR, 0),
        .column_mask = (uint16_t)fields_integer(fields, FIELD_COLUMN_MASK, KEEP_ALL),
        .row_mask = (uint16_t)fields_integer(fields, FIELD_ROW_MASK, KEEP_ALL),
        .area = area,
        .ideal = {ideal_of(fields, FIELD_IDEAL_X, area.x, hotspot_x),
                  ideal_of(fields, FIELD_IDEAL_Y, area.y, hotspot_y),
                  ideal_of(fields, FIELD_IDEAL_WIDTH, area.width, 0),
                  ideal_of(fields, FIELD_IDEAL_HEIGHT, area.height, 0)},
        .clip = session->clip,
        .object = (uint32_t)fields_integer(fields, FIELD_OBJECT, 0),
        .routine = (uint32_t)fields_integer(fields, FIELD_ROUTINE, (int32_t)session->routine),
    };
}

static int emit(lua_State *lua, Session *session, const Command *command) {
    GError *error = NULL;
    sandbox_hold(lua);
    buffers_draw(session->buffers, session->target, session->beam, command, &error);
    sandbox_release(lua, error);
    return 0;
}

static int draw_point(lua_State *lua) {
    Session *session = drawing_session(lua);
    Fields fields;
    fields_read(lua, 1, "draw.point", POSITION_FIELDS | FIELDS(COLOR), COMMAND_FIELDS, &fields);
    Rect area = area_of(session, &fields);
    area.width = area.height = 1;
    const Command command = command_of(session, &fields, COMMAND_POINT, area);
    return emit(lua, session, &command);
}

static int draw_fill(lua_State *lua) {
    Session *session = drawing_session(lua);
    Fields fields;
    fields_read(lua, 1, "draw.fill", FIELDS(COLOR), POSITION_FIELDS | SIZE_FIELDS | COMMAND_FIELDS,
                &fields);
    const Command command = command_of(session, &fields, COMMAND_FILL, area_of(session, &fields));
    return emit(lua, session, &command);
}

static int draw_copy(lua_State *lua) {
    Session *session = drawing_session(lua);
    Fields fields;
    fields_read(lua, 1, "draw.copy", FIELDS(FROM),
                POSITION_FIELDS | SIZE_FIELDS | FIELDS(FROM_X) | FIELDS(FROM_Y), &fields);
    const Command erase = command_of(session, &fields, COMMAND_FILL, area_of(session, &fields));
    const CopySource source = {(uint32_t)fields_integer(&fields, FIELD_FROM, 0),
                               fields_integer(&fields, FIELD_FROM_X, erase.area.x),
                               fields_integer(&fields, FIELD_FROM_Y, erase.area.y)};
    GError *error = NULL;
    sandbox_hold(lua);
    buffers_copy(session->buffers, session->target, session->beam, &erase, source, &error);
    sandbox_release(lua, error);
    return 0;
}

static int32_t survivors(uint32_t count, int32_t mask) {
    const unsigned last_group = (unsigned)mask >> (MASK_BITS - count % MASK_BITS);
    return (int32_t)(count / MASK_BITS) * __builtin_popcount((unsigned)mask) +
           __builtin_popcount(last_group);
}

/* Gives the atlas index, and sets the address in `like`. */
static uint32_t find_sprite(lua_State *lua, Session *session, const Fields *fields, Sprite *like) {
    if (fields_have(fields, FIELD_REGION)) {
        fields_require(lua, fields, FIELDS(INDEX));
        fields_forbid(lua, fields,
                      FIELDS(ADDRESS) | SIZE_FIELDS | FIELDS(FORMAT) | FIELDS(NAME) | FIELDS(BYTES),
                      "with 'region', which supplies it");
        const char *name = lua_tostring(lua, fields->values[FIELD_REGION].slot);
        Region *region = g_tree_lookup(api_profile(lua)->regions, name);
        if (!region) {
            sandbox_fail(lua, "draw.sprite: the profile has no region '%.40s'", name);
        }
        const uint32_t index = (uint32_t)fields_integer(fields, FIELD_INDEX, 0);
        return sprites_in_region(lua, session, region, index, like);
    }
    fields_forbid(lua, fields, FIELDS(INDEX), "without 'region'");
    fields_require(lua, fields, FIELDS(ADDRESS) | SIZE_FIELDS);
    const PlanarLayout layout = fields_layout(lua, fields);
    like->source = (uint32_t)fields_integer(fields, FIELD_ADDRESS, 0);
    if (fields_have(fields, FIELD_NAME)) {
        like->name = lua_tostring(lua, fields->values[FIELD_NAME].slot);
    }
    if (!fields_have(fields, FIELD_BYTES)) {
        return sprites_at_address(lua, session, &layout, like);
    }
    size_t size = 0;
    const char *bytes = lua_tolstring(lua, fields->values[FIELD_BYTES].slot, &size);
    if (size < planar_size(&layout)) {
        sandbox_fail(lua, "draw.sprite: 'bytes' has %zu, but that size and format need %zu", size,
                     planar_size(&layout));
    }
    return sprites_from_bytes(lua, session, &layout, like, (const uint8_t *)bytes);
}

static int draw_sprite(lua_State *lua) {
    Session *session = drawing_session(lua);
    Fields fields;
    fields_read(lua, 1, "draw.sprite", POSITION_FIELDS,
                COMMAND_FIELDS | FIELDS(REGION) | FIELDS(INDEX) | FIELDS(ADDRESS) | SIZE_FIELDS |
                    FIELDS(FORMAT) | FIELDS(BYTES) | FIELDS(NAME) | FIELDS(COLOR) |
                    FIELDS(COLUMN_MASK) | FIELDS(ROW_MASK) | FIELDS(HOTSPOT_X) | FIELDS(HOTSPOT_Y),
                &fields);
    if (fields_integer(&fields, FIELD_BLEND, BLEND_OPAQUE) == BLEND_SOLID) {
        fields_require(lua, &fields, FIELDS(COLOR));
    } else {
        fields_forbid(lua, &fields, FIELDS(COLOR), "without blend = \"solid\"");
    }
    Sprite like = {.hotspot_x = fields_integer(&fields, FIELD_HOTSPOT_X, 0),
                   .hotspot_y = fields_integer(&fields, FIELD_HOTSPOT_Y, 0)};
    const uint32_t sprite = find_sprite(lua, session, &fields, &like);

    const IndexedPicture *picture = &atlas_sprite(session->atlas, sprite)->picture;
    Rect area = area_of(session, &fields);
    area.width = survivors(picture->width, fields_integer(&fields, FIELD_COLUMN_MASK, KEEP_ALL));
    area.height = survivors(picture->height, fields_integer(&fields, FIELD_ROW_MASK, KEEP_ALL));
    Command command = command_of(session, &fields, COMMAND_SPRITE, area);
    command.sprite = sprite;
    command.source = like.source;
    return emit(lua, session, &command);
}

void api_open_draw(lua_State *lua) {
    static const luaL_Reg functions[] = {{"into", draw_into},         {"clip", draw_clip},
                                         {"sprite", draw_sprite},     {"point", draw_point},
                                         {"fill", draw_fill},         {"copy", draw_copy},
                                         {"traced", api_draw_traced}, {NULL, NULL}};
    lua_newtable(lua);
    luaL_setfuncs(lua, functions, 0);
    lua_setglobal(lua, "draw");
}
