#include "capture/sprites.h"

#include "capture/fields.h"
#include "stream/limits.h"

uint32_t sprites_from_bytes(lua_State *lua, Session *session, const PlanarLayout *layout,
                            const Sprite *like, const uint8_t *bytes) {
    uint32_t sprite = 0;
    if (!sprite_cache_find(session->sprites, like->source, layout, bytes, &sprite)) {
        GError *error = NULL;
        sandbox_hold(lua);
        char *name = like->name ? sandbox_printable(like->name) : NULL;
        Sprite named = *like;
        named.name = name;
        sprite_cache_add(session->sprites, &named, layout, bytes, &sprite, &error);
        g_free(name);
        sandbox_release(lua, error);
    }
    return sprite;
}

uint32_t sprites_at_address(lua_State *lua, Session *session, const PlanarLayout *layout,
                            const Sprite *like) {
    return sprites_from_bytes(lua, session, layout, like,
                              api_read_ram(lua, session, like->source, planar_size(layout)));
}

static void name_sprite(lua_State *lua, const Region *region, uint32_t index, char *name,
                        size_t size) {
    const int top = lua_gettop(lua);
    if (region->label != LUA_NOREF) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, region->label);
    }
    lua_pushinteger(lua, index);
    if (region->label != LUA_NOREF) {
        lua_call(lua, 1, 1);
    }
    const char *label = lua_tostring(lua, -1);
    if (!label) {
        sandbox_fail(lua, "regions.%s: 'label' gave %s for index %u, not a string", region->name,
                     luaL_typename(lua, -1), index);
    }
    g_strlcpy(name, region->name, size);
    g_strlcat(name, "/", size);
    g_strlcat(name, label, size);
    lua_settop(lua, top);
}

static uint32_t region_sprite(lua_State *lua, Session *session, const Region *region,
                              uint32_t index, Sprite *like) {
    const uint64_t address =
        region->address + (uint32_t)session->shift + (uint64_t)index * region->stride;
    if (address > ADDRESS_MASK) {
        sandbox_fail(lua, "regions.%s: sprite %u is outside RAM", region->name, index);
    }
    like->source = (uint32_t)address;
    const uint8_t *bytes = api_read_ram(lua, session, like->source, planar_size(&region->layout));
    uint32_t sprite = 0;
    if (sprite_cache_find(session->sprites, like->source, &region->layout, bytes, &sprite)) {
        return sprite;
    }
    /* The label may read RAM, so the bytes are fetched again after it. */
    char name[SPRITE_NAME_LIMIT + 1];
    name_sprite(lua, region, index, name, sizeof name);
    Sprite named = *like;
    named.name = name;
    return sprites_at_address(lua, session, &region->layout, &named);
}

static uint32_t count_sprites(lua_State *lua, const Region *region) {
    if (lua_rawgeti(lua, LUA_REGISTRYINDEX, region->count) == LUA_TFUNCTION) {
        lua_call(lua, 0, 1);
    }
    int whole = false;
    const lua_Integer count = lua_tointegerx(lua, -1, &whole);
    if (!whole || count < 0 || count > REGION_SPRITE_LIMIT) {
        sandbox_fail(lua, "regions.%s: 'count' gave %.40s, not a whole number from 0 to %d",
                     region->name, luaL_tolstring(lua, -1, NULL), REGION_SPRITE_LIMIT);
    }
    lua_pop(lua, 1);
    return (uint32_t)count;
}

void sprites_scan_region(lua_State *lua, Session *session, Region *region) {
    region->scanned_count = count_sprites(lua, region);
    region->scanned = true;
    for (uint32_t i = 0; i < region->scanned_count; i++) {
        region_sprite(lua, session, region, i, &(Sprite){0});
    }
}

uint32_t sprites_in_region(lua_State *lua, Session *session, Region *region, uint32_t index,
                           Sprite *like) {
    if (index >= region->scanned_count) {
        sprites_scan_region(lua, session, region);
    }
    if (index >= region->scanned_count) {
        sandbox_fail(lua, "draw.sprite: index %u is past the %u sprites of region '%s'", index,
                     region->scanned_count, region->name);
    }
    return region_sprite(lua, session, region, index, like);
}
