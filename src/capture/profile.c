#include "capture/profile.h"

#include "base/error.h"
#include "base/files.h"
#include "capture/api.h"
#include "capture/fields.h"
#include "capture/sources.h"

#define EXTENSION ".lua"

enum { SIGNATURE_LIMIT = 4096, REGION_NAME_LIMIT = 64 };

static char *name_of_file(const char *path) {
    char *name = g_path_get_basename(path);
    if (file_has_extension(name, EXTENSION)) {
        *strrchr(name, '.') = '\0';
    }
    return name;
}

char *profile_folder(void) {
    const char *chosen = g_getenv(PROFILE_FOLDER_VARIABLE);
    return chosen ? g_strdup(chosen) : installed_path("share/spriteloom/profiles");
}

char *profile_find(const char *name_or_file, GError **error) {
    if (file_has_extension(name_or_file, EXTENSION) || strchr(name_or_file, '/')) {
        return file_check_readable(name_or_file, error) ? g_strdup(name_or_file) : NULL;
    }
    g_autofree char *folder = profile_folder();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GString) known = g_string_new(NULL);
    for (const char *file; listing && (file = g_dir_read_name(listing));) {
        if (!file_has_extension(file, EXTENSION)) {
            continue;
        }
        g_autofree char *name = name_of_file(file);
        if (g_ascii_strcasecmp(name, name_or_file) == 0) {
            return g_build_filename(folder, file, NULL);
        }
        g_string_append_printf(known, "%s%s", known->len ? ", " : "", name);
    }
    error_set(error, "There is no profile named '%s' (installed: %s). Give your own as FILE.lua.",
              name_or_file, known->len ? known->str : "none");
    return NULL;
}

static void read_signature(lua_State *lua, Profile *profile, int list) {
    const lua_Integer count = (lua_Integer)lua_rawlen(lua, list);
    lua_Integer entries = 0;
    for (lua_pushnil(lua); lua_next(lua, list); lua_pop(lua, 1)) {
        entries++;
    }
    if (count == 0 || entries != count) {
        sandbox_fail(lua, "signature: must be a list such as "
                          "{ { address = 0x2000, bytes = \"TITLE\" } }");
    }
    const int top = lua_gettop(lua);
    size_t total = 0;
    for (lua_Integer i = 1; i <= count; i++) {
        Fields fields;
        lua_rawgeti(lua, list, i);
        fields_read(lua, top + 1, "signature", FIELDS(ADDRESS) | FIELDS(BYTES), 0, &fields);
        size_t size = 0;
        const char *bytes = lua_tolstring(lua, fields.values[FIELD_BYTES].slot, &size);
        total += size;
        if (size == 0 || total > SIGNATURE_LIMIT) {
            sandbox_fail(lua, "signature: each part needs a byte, and all may have %d together",
                         SIGNATURE_LIMIT);
        }
        sandbox_hold(lua);
        const SignaturePart part = {(uint32_t)fields_integer(&fields, FIELD_ADDRESS, 0),
                                    (uint32_t)size, g_memdup2(bytes, size)};
        g_array_append_val(profile->signature, part);
        sandbox_release(lua, NULL);
        lua_settop(lua, top);
    }
}

static int keep_field(lua_State *lua, const Fields *fields, Field field) {
    if (!fields_have(fields, field)) {
        return LUA_NOREF;
    }
    lua_pushvalue(lua, fields->values[field].slot);
    return luaL_ref(lua, LUA_REGISTRYINDEX);
}

static void read_regions(lua_State *lua, Profile *profile, int table) {
    const int key = lua_gettop(lua) + 1;
    for (lua_pushnil(lua); lua_next(lua, table); lua_settop(lua, key)) {
        if (lua_type(lua, key) != LUA_TSTRING) {
            sandbox_fail(lua, "regions: each needs a name, as in regions = { font = { ... } }");
        }
        const char *name = lua_tostring(lua, key);
        Fields fields;
        fields_read(lua, key + 1, lua_pushfstring(lua, "regions.%s", name),
                    FIELDS(ADDRESS) | FIELDS(WIDTH) | FIELDS(HEIGHT) | FIELDS(COUNT),
                    FIELDS(FORMAT) | FIELDS(STRIDE) | FIELDS(LABEL), &fields);
        const PlanarLayout layout = fields_layout(lua, &fields);
        Region region = {
            .address = (uint32_t)fields_integer(&fields, FIELD_ADDRESS, 0),
            .stride =
                (uint32_t)fields_integer(&fields, FIELD_STRIDE, (int32_t)planar_size(&layout)),
            .layout = layout,
            .count = keep_field(lua, &fields, FIELD_COUNT),
            .label = keep_field(lua, &fields, FIELD_LABEL),
        };
        if (lua_rawlen(lua, key) > REGION_NAME_LIMIT) {
            sandbox_fail(lua, "regions: a name may have %d bytes", REGION_NAME_LIMIT);
        }
        sandbox_hold(lua);
        region.name = g_strdup(name);
        g_tree_replace(profile->regions, region.name, g_memdup2(&region, sizeof region));
        sandbox_release(lua, NULL);
    }
}

static void read_hooks(lua_State *lua, Profile *profile, int table) {
    for (lua_pushnil(lua); lua_next(lua, table);) {
        /* A list of functions with no addresses would begin at 1, which is odd. */
        int64_t key = lua_tointeger(lua, -2);
        if (!lua_isinteger(lua, -2)) {
            fields_typed_address(lua, -2, &key);
        }
        if (key < 0 || key > ADDRESS_MASK || key % 2 != 0) {
            char text[24];
            g_snprintf(text, sizeof text, "0x%" G_GINT64_MODIFIER "x", key);
            sandbox_fail(lua,
                         "hooks: the key %.40s is not an even address below 0x1000000. Write "
                         "[0x1200] = function() ... end",
                         key < 0 ? luaL_tolstring(lua, -2, NULL) : text);
        }
        const uint32_t address = (uint32_t)key;
        if (!lua_isfunction(lua, -1)) {
            sandbox_fail(lua, "hooks: [0x%x] must be a function, not %s", address,
                         luaL_typename(lua, -1));
        }
        if (g_hash_table_contains(profile->hooks, GUINT_TO_POINTER(address))) {
            sandbox_fail(lua, "hooks: 0x%x is there in two spellings. Keep one", address);
        }
        const int function = luaL_ref(lua, LUA_REGISTRYINDEX);
        sandbox_hold(lua);
        g_array_append_val(profile->hook_addresses, address);
        g_hash_table_insert(profile->hooks, GUINT_TO_POINTER(address), GINT_TO_POINTER(function));
        sandbox_release(lua, NULL);
    }
}

typedef struct {
    Profile *profile;
    const char *text;
    size_t size;
} Source;

static void run_source(lua_State *lua, void *argument) {
    enum { STACK_ROOM = 40 };
    const Source *source = argument;
    Profile *profile = source->profile;
    luaL_checkstack(lua, STACK_ROOM, NULL);
    sandbox_set_owner(lua, profile);
    api_open_machine(lua);
    api_open_draw(lua);
    sources_open_include(lua);
    sandbox_execute(lua, 0, source->text, source->size);
    if (!lua_istable(lua, -1)) {
        sandbox_fail(lua, "a profile must end with return { signature = ..., hooks = ... }");
    }

    Fields fields;
    fields_read(lua, lua_gettop(lua), "the profile", FIELDS(SIGNATURE),
                FIELDS(NAME) | FIELDS(REGIONS) | FIELDS(HOOKS) | FIELDS(TRACE) |
                    FIELDS(RELOCATABLE),
                &fields);
    profile->is_relocatable = fields_integer(&fields, FIELD_RELOCATABLE, false);
    if (fields_have(&fields, FIELD_TRACE)) {
        api_read_trace(lua, profile, fields.values[FIELD_TRACE].slot);
    }
    if (fields_have(&fields, FIELD_NAME)) {
        sandbox_hold(lua);
        g_free(profile->name);
        profile->name = sandbox_printable(lua_tostring(lua, fields.values[FIELD_NAME].slot));
        sandbox_release(lua, NULL);
    }
    read_signature(lua, profile, fields.values[FIELD_SIGNATURE].slot);
    if (fields_have(&fields, FIELD_REGIONS)) {
        read_regions(lua, profile, fields.values[FIELD_REGIONS].slot);
    }
    if (fields_have(&fields, FIELD_HOOKS)) {
        read_hooks(lua, profile, fields.values[FIELD_HOOKS].slot);
    }
}

static void signature_part_clear(void *part) {
    g_free(((SignaturePart *)part)->bytes);
}

static int compare_names(const void *a, const void *b, G_GNUC_UNUSED void *context) {
    return strcmp(a, b);
}

static int compare_addresses(const void *a, const void *b) {
    return (int)*(const uint32_t *)a - (int)*(const uint32_t *)b;
}

Profile *profile_load(const char *path, GError **error) {
    g_autoptr(GBytes) file = sources_read(path, error);
    Sandbox *sandbox = file ? sandbox_new(path, error) : NULL;
    if (!sandbox) {
        return NULL;
    }
    g_autoptr(Profile) profile = g_new(Profile, 1);
    *profile = (Profile){
        .path = g_strdup(path),
        .name = name_of_file(path),
        .sandbox = sandbox,
        .signature = g_array_new(false, false, sizeof(SignaturePart)),
        .regions = g_tree_new_full(compare_names, NULL, g_free, g_free),
        .hook_addresses = g_array_new(false, false, sizeof(uint32_t)),
        .backdrops = g_array_new(false, false, sizeof(Backdrop)),
        .hooks = g_hash_table_new(NULL, NULL),
    };
    g_array_set_clear_func(profile->signature, signature_part_clear);

    Source source = {.profile = profile};
    source.text = g_bytes_get_data(file, &source.size);
    if (!sandbox_run(sandbox, run_source, &source, error)) {
        return NULL;
    }
    g_array_sort(profile->hook_addresses, compare_addresses);
    return g_steal_pointer(&profile);
}

void profile_free(Profile *profile) {
    sandbox_free(profile->sandbox);
    g_array_unref(profile->signature);
    g_tree_unref(profile->regions);
    g_array_unref(profile->hook_addresses);
    g_hash_table_unref(profile->hooks);
    g_array_unref(profile->backdrops);
    g_bytes_unref(profile->included);
    g_free(profile->path);
    g_free(profile->name);
    g_free(profile);
}

const char *profile_name(const Profile *profile) {
    return profile->name;
}

bool profile_needs_tracing(const Profile *profile) {
    return profile->traces || profile->is_relocatable;
}

const uint32_t *profile_hook_addresses(const Profile *profile, size_t *count) {
    *count = profile->hook_addresses->len;
    return (const uint32_t *)profile->hook_addresses->data;
}
