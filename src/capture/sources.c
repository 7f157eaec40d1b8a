#include "capture/sources.h"

#include "base/error.h"
#include "base/text.h"
#include "capture/api.h"

/* With no dot, a name cannot lead out of its folder. */
#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-/"
#define RESULTS_KEY "included"

enum { FILE_LIMIT = 1 << 20 };

GBytes *sources_read(const char *path, GError **error) {
    return text_read(path, FILE_LIMIT, error);
}

/* NULL unless it is a plain file, with no link on the way that could lead anywhere. */
static char *part_in(const char *folder, const char *name) {
    g_autofree char *real_folder = realpath(folder, NULL);
    if (!real_folder) {
        return NULL;
    }
    g_autofree char *file = g_strconcat("./", name, ".lua", NULL);
    g_autofree char *path = g_canonicalize_filename(file, real_folder);
    g_autofree char *real_path = realpath(path, NULL);
    const bool plain = g_strcmp0(path, real_path) == 0 && g_file_test(path, G_FILE_TEST_IS_REGULAR);
    return plain ? g_steal_pointer(&path) : NULL;
}

/* Reads the part into the profile, and gives its file's number. Call while holding. */
static guint read_part(lua_State *lua, Profile *profile, const char *name, GError **error) {
    g_autofree char *beside = g_path_get_dirname(profile->path);
    g_autofree char *installed = profile_folder();
    g_autofree char *path = part_in(beside, name);
    path = path ? path : part_in(installed, name);
    if (!path) {
        error_set(error, "include: %s.lua is no plain file beside the profile, nor installed",
                  name);
        return 0;
    }
    g_bytes_unref(profile->included);
    profile->included = sources_read(path, error);
    return sandbox_add_file(lua, path);
}

static int include(lua_State *lua) {
    Profile *profile = api_profile(lua);
    const char *name = luaL_checkstring(lua, 1);
    if (profile->session) {
        sandbox_fail(lua, "include: works only while the profile loads. Move it out of the hook");
    }
    if (strspn(name, NAME_CHARACTERS) != lua_rawlen(lua, 1)) {
        sandbox_fail(lua,
                     "include: '%.40s' is no name. Use letters, digits, _, - and /, with no .lua",
                     name);
    }
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, RESULTS_KEY);
    const int results = lua_gettop(lua);
    if (lua_getfield(lua, results, name) == LUA_TLIGHTUSERDATA) {
        sandbox_fail(lua, "include: %.40s.lua includes itself, directly or through another", name);
    }
    if (!lua_isnil(lua, -1)) {
        return 1;
    }
    if (++profile->include_count >= SANDBOX_FILE_LIMIT) {
        sandbox_fail(lua, "include: a profile may have %d files", SANDBOX_FILE_LIMIT);
    }
    lua_pushlightuserdata(lua, profile); /* marks it as running */
    lua_setfield(lua, results, name);

    GError *error = NULL;
    sandbox_hold(lua);
    const guint file = read_part(lua, profile, name, &error);
    sandbox_release(lua, error);
    size_t size = 0;
    const char *text = g_bytes_get_data(profile->included, &size);
    sandbox_execute(lua, file, text, size);
    if (lua_isnil(lua, -1)) {
        lua_pushboolean(lua, true);
    }
    lua_pushvalue(lua, -1);
    lua_setfield(lua, results, name);
    return 1;
}

void sources_open_include(lua_State *lua) {
    static const luaL_Reg functions[] = {{"include", include}, {NULL, NULL}};
    lua_pushglobaltable(lua);
    luaL_setfuncs(lua, functions, 0);
    lua_pop(lua, 1);
}
