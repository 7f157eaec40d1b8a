/* How a profile reads the machine and talks to the user. */
#include "capture/api.h"
#include "capture/fields.h"

enum { PRINT_LIMIT = 1000 };

Profile *api_profile(lua_State *lua) {
    return sandbox_owner(lua);
}

Session *api_session(lua_State *lua) {
    Session *session = api_profile(lua)->session;
    if (!session) {
        sandbox_fail(lua, "no program is running while the profile loads. Move this into a hook");
    }
    return session;
}

uint32_t api_check_address(lua_State *lua, int argument) {
    const lua_Integer address = luaL_checkinteger(lua, argument);
    if (address < 0 || address > UINT32_MAX) {
        sandbox_fail(lua, "the address %lld is outside RAM", address);
    }
    return (uint32_t)address & ADDRESS_MASK;
}

static const uint8_t *try_read(lua_State *lua, Session *session, uint32_t address, size_t size) {
    if (size > ADDRESS_MASK) {
        return NULL;
    }
    sandbox_hold(lua);
    const Machine *machine = &session->machine;
    const uint8_t *bytes = machine->read_ram(machine->context, address, (uint32_t)size);
    sandbox_release(lua, NULL);
    return bytes;
}

const uint8_t *api_read_ram(lua_State *lua, Session *session, uint32_t address, size_t size) {
    const uint8_t *bytes = try_read(lua, session, address, size);
    if (!bytes) {
        sandbox_fail(lua,
                     "a %zu-byte read at 0x%x is outside RAM. Check the address with ram.contains",
                     size, address);
    }
    return bytes;
}

static int push_number(lua_State *lua, unsigned size, bool is_signed) {
    const uint8_t *bytes = api_read_ram(lua, api_session(lua), api_check_address(lua, 1), size);
    lua_Integer value = is_signed && bytes[0] > INT8_MAX ? -1 : 0;
    for (unsigned i = 0; i < size; i++) {
        value = value * 256 + bytes[i];
    }
    lua_pushinteger(lua, value);
    return 1;
}

static int ram_u8(lua_State *lua) {
    return push_number(lua, 1, false);
}

static int ram_u16(lua_State *lua) {
    return push_number(lua, 2, false);
}

static int ram_u32(lua_State *lua) {
    return push_number(lua, 4, false);
}

static int ram_s8(lua_State *lua) {
    return push_number(lua, 1, true);
}

static int ram_s16(lua_State *lua) {
    return push_number(lua, 2, true);
}

static int ram_s32(lua_State *lua) {
    return push_number(lua, 4, true);
}

static int ram_bytes(lua_State *lua) {
    Session *session = api_session(lua);
    const uint32_t address = api_check_address(lua, 1);
    const lua_Integer size = luaL_checkinteger(lua, 2);
    luaL_argcheck(lua, size >= 0, 2, "the size is negative");
    const uint8_t *bytes = size > 0 ? api_read_ram(lua, session, address, (size_t)size) : NULL;
    lua_pushlstring(lua, (const char *)bytes, (size_t)size);
    return 1;
}

static int ram_contains(lua_State *lua) {
    Session *session = api_session(lua);
    const lua_Integer address = luaL_checkinteger(lua, 1);
    const lua_Integer size = luaL_optinteger(lua, 2, 1);
    lua_pushboolean(lua, address >= 0 && address <= UINT32_MAX && size > 0 &&
                             try_read(lua, session, api_check_address(lua, 1), (size_t)size));
    return 1;
}

static int cpu_index(lua_State *lua) {
    const Machine *machine = &api_session(lua)->machine;
    size_t length = 0;
    const char *name = luaL_checklstring(lua, 2, &length);
    const bool word = length == 3 && name[2] == 'w';
    if ((length != 2 && !word) || (name[0] != 'd' && name[0] != 'a') || name[1] < '0' ||
        name[1] > '7') {
        sandbox_fail(lua, "cpu.%.20s is no register. There are d0 to a7, and d0w to a7w", name);
    }
    const Register first = name[0] == 'd' ? REGISTER_D0 : REGISTER_A0;
    sandbox_hold(lua);
    const uint32_t value =
        machine->read_register(machine->context, first + (Register)(name[1] - '0'));
    sandbox_release(lua, NULL);
    lua_pushinteger(lua, word ? (int16_t)value : (lua_Integer)value);
    return 1;
}

static int cpu_assign(lua_State *lua) {
    sandbox_fail(lua, "a profile cannot change registers");
}

static int current_frame(lua_State *lua) {
    lua_pushinteger(lua, api_session(lua)->frame);
    return 1;
}

static int moved(lua_State *lua) {
    lua_pushinteger(lua, (lua_Integer)api_check_address(lua, 1) + api_session(lua)->shift);
    return 1;
}

/* Call while holding. */
static void notify(lua_State *lua, const Session *session, const char *text) {
    g_autofree char *message = sandbox_describe(lua, text);
    report_notice(session->reporter, "%s", message);
}

static int report_once(lua_State *lua) {
    Session *session = api_session(lua);
    const char *text = luaL_checkstring(lua, 1);
    sandbox_hold(lua);
    if (g_hash_table_add(session->reported_lines, GUINT_TO_POINTER(sandbox_place(lua)))) {
        notify(lua, session, text);
    }
    sandbox_release(lua, NULL);
    return 0;
}

static int print(lua_State *lua) {
    Session *session = api_session(lua);
    if (session->prints >= PRINT_LIMIT) {
        return 0;
    }
    const int count = lua_gettop(lua);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        luaL_addstring(&line, i > 1 ? " " : "");
        luaL_tolstring(lua, i, NULL);
        luaL_addvalue(&line);
    }
    luaL_pushresult(&line);
    const char *text = lua_tostring(lua, -1);
    sandbox_hold(lua);
    notify(lua, session, ++session->prints < PRINT_LIMIT ? text : "further prints are left out.");
    sandbox_release(lua, NULL);
    return 0;
}

void api_open_machine(lua_State *lua) {
    static const luaL_Reg globals[] = {{"frame", current_frame},
                                       {"report", report_once},
                                       {"print", print},
                                       {"moved", moved},
                                       {NULL, NULL}};
    static const luaL_Reg ram[] = {
        {"u8", ram_u8},       {"u16", ram_u16},           {"u32", ram_u32},
        {"s8", ram_s8},       {"s16", ram_s16},           {"s32", ram_s32},
        {"bytes", ram_bytes}, {"contains", ram_contains}, {NULL, NULL}};
    static const luaL_Reg cpu[] = {
        {"__index", cpu_index}, {"__newindex", cpu_assign}, {NULL, NULL}};

    lua_pushglobaltable(lua);
    luaL_setfuncs(lua, globals, 0);
    lua_pop(lua, 1);

    lua_newtable(lua);
    luaL_setfuncs(lua, ram, 0);
    lua_setglobal(lua, "ram");

    lua_newtable(lua);
    lua_newtable(lua);
    luaL_setfuncs(lua, cpu, 0);
    lua_setmetatable(lua, -2);
    lua_setglobal(lua, "cpu");
}
