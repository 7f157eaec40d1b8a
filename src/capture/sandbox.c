#include "capture/sandbox.h"

#include "base/error.h"
#include "capture/watchdog.h"

#include <lualib.h>
#include <setjmp.h>
#include <signal.h>
#include <stdlib.h>

enum {
    MEMORY_LIMIT_MIB = 64,
    TIME_LIMIT_MS = 500,
    TICK_LIMIT = TIME_LIMIT_MS / WATCHDOG_TICK_MS,
    MESSAGE_LIMIT = 400,
    HANDLER_SLOT = 1, /* the error handler stays at the bottom of the stack */
};

/* Lua shortens long file names in its messages, so it gets this and the file's number, and we put
 * the real name in. */
#define CHUNK_NAME "profile"

/* Heads each of Lua's allocations, so that a state can be freed without running any of its code. */
typedef struct Block {
    struct Block *previous, *next;
} Block;

typedef struct {
    guint file;
    int line; /* 0 if unknown */
} Place;

struct Sandbox {
    lua_State *lua;
    GPtrArray *paths; /* of the files that have run; the profile's own comes first */
    void *owner;
    bool has_frame;
    uint32_t frame;

    Block blocks;
    size_t memory;

    Watchdog watchdog;
    volatile sig_atomic_t running, held, ticks;

    sigjmp_buf escape;
    bool failed;
    char cause[MESSAGE_LIMIT]; /* empty if time ran out */
    Place cause_place;         /* unknown for the line that was running */
};

static Sandbox *sandbox_of(lua_State *lua) {
    return *(Sandbox **)lua_getextraspace(lua);
}

void sandbox_set_owner(lua_State *lua, void *owner) {
    sandbox_of(lua)->owner = owner;
}

void *sandbox_owner(lua_State *lua) {
    return sandbox_of(lua)->owner;
}

void sandbox_fail(lua_State *lua, const char *format, ...) {
    Sandbox *sandbox = sandbox_of(lua);
    sandbox->held = true;
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(sandbox->cause, sizeof sandbox->cause, format, arguments);
    va_end(arguments);
    siglongjmp(sandbox->escape, 1);
}

static void stop_overdue(lua_State *lua, G_GNUC_UNUSED lua_Debug *place) {
    siglongjmp(sandbox_of(lua)->escape, 1);
}

/* A hook stops Lua code at an exact line. What ignores that for a tick is a library call or a
 * finalizer, and is abandoned where it stands. */
static void on_tick(void *context) {
    Sandbox *sandbox = context;
    if (!sandbox->running || ++sandbox->ticks <= TICK_LIMIT) {
        return;
    }
    if (sandbox->ticks == TICK_LIMIT + 1) {
        lua_sethook(sandbox->lua, stop_overdue, LUA_MASKCOUNT, 1);
    } else if (!sandbox->held) {
        stop_overdue(sandbox->lua, NULL);
    }
}

void sandbox_hold(lua_State *lua) {
    Sandbox *sandbox = sandbox_of(lua);
    if (sandbox->ticks > TICK_LIMIT) {
        stop_overdue(lua, NULL);
    }
    sandbox->held = true;
}

void sandbox_release(lua_State *lua, GError *error) {
    Sandbox *sandbox = sandbox_of(lua);
    if (error) {
        g_strlcpy(sandbox->cause, error->message, sizeof sandbox->cause);
        g_error_free(error);
        siglongjmp(sandbox->escape, 1);
    }
    sandbox->held = false;
}

static void *allocate(void *context, void *old, size_t old_size, size_t size) {
    Sandbox *sandbox = context;
    const size_t others = sandbox->memory - (old ? old_size + sizeof(Block) : 0);
    const size_t limit = (size_t)MEMORY_LIMIT_MIB << 20;
    if (size > 0 && (size > limit || others + size > limit)) {
        sandbox_fail(sandbox->lua, "the profile needs more than its %d MiB of memory",
                     MEMORY_LIMIT_MIB);
    }
    sandbox->held = true;
    Block *block = old ? (Block *)old - 1 : NULL;
    if (block) {
        block->previous->next = block->next;
        block->next->previous = block->previous;
    }
    const size_t total = size > 0 ? sizeof(Block) + size : 0;
    block = g_realloc(block, total);
    if (block) {
        *block = (Block){&sandbox->blocks, sandbox->blocks.next};
        block->next->previous = block;
        sandbox->blocks.next = block;
    }
    sandbox->memory = others + total;
    sandbox->held = false;
    return block ? block + 1 : NULL;
}

/* Gives what follows a chunk's name, or NULL if `text` begins with none. */
static const char *read_chunk_name(lua_State *lua, const char *text, guint *file) {
    if (!text || !g_str_has_prefix(text, CHUNK_NAME)) {
        return NULL;
    }
    char *rest = NULL;
    *file = (guint)strtoul(text + strlen(CHUNK_NAME), &rest, 10);
    return *file < sandbox_of(lua)->paths->len ? rest : NULL;
}

/* Fails with the error on top of the stack, which Lua may have given a place. */
static int fail_with_lua_error(lua_State *lua) {
    const char *text = lua_tostring(lua, -1);
    guint file = 0;
    const char *colon = read_chunk_name(lua, text, &file);
    if (colon && *colon == ':') {
        char *rest = NULL;
        const long line = strtol(colon + 1, &rest, 10);
        if (g_str_has_prefix(rest, ": ")) {
            sandbox_of(lua)->cause_place = (Place){file, (int)line};
            text = rest + strlen(": ");
        }
    }
    if (text && g_str_has_suffix(text, "near '$'")) {
        sandbox_fail(lua, "%s. Write an address as 0x9dc0, or in quotes as \"$9DC0\"", text);
    }
    sandbox_fail(lua, "%s", text && *text ? text : "the profile raised an error with no text");
}

static Place running_place(lua_State *lua) {
    lua_Debug call;
    for (int level = 0; lua_getstack(lua, level, &call); level++) {
        guint file = 0;
        if (lua_getinfo(lua, "Sl", &call) && call.currentline > 0 &&
            read_chunk_name(lua, call.short_src, &file)) {
            return (Place){file, call.currentline};
        }
    }
    return (Place){0};
}

guint sandbox_place(lua_State *lua) {
    const Place place = running_place(lua);
    return (guint)place.line * SANDBOX_FILE_LIMIT + place.file;
}

char *sandbox_printable(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)strnlen(text, MESSAGE_LIMIT));
    GString *printable = g_string_new(NULL);
    for (const char *next = valid; *next; next = g_utf8_next_char(next)) {
        const gunichar character = g_utf8_get_char(next);
        g_string_append_unichar(printable, g_unichar_iscntrl(character) ? ' ' : character);
    }
    return g_string_free(printable, false);
}

static char *describe_at(const Sandbox *sandbox, Place place, const char *text) {
    GString *message = g_string_new(g_ptr_array_index(sandbox->paths, place.file));
    if (place.line > 0) {
        g_string_append_printf(message, ":%d", place.line);
    }
    g_string_append(message, ": ");
    if (sandbox->has_frame) {
        g_string_append_printf(message, "frame %u: ", sandbox->frame);
    }
    g_autofree char *printable = sandbox_printable(text);
    g_string_append(message, printable);
    return g_string_free(message, false);
}

char *sandbox_describe(lua_State *lua, const char *text) {
    return describe_at(sandbox_of(lua), running_place(lua), text);
}

static bool report_failure(Sandbox *sandbox, GError **error) {
    if (!sandbox->cause[0]) {
        g_snprintf(sandbox->cause, sizeof sandbox->cause,
                   "the profile ran for more than %d ms. Look for a loop that never ends",
                   TIME_LIMIT_MS);
    }
    const Place place =
        sandbox->cause_place.line ? sandbox->cause_place : running_place(sandbox->lua);
    g_autofree char *message = describe_at(sandbox, place, sandbox->cause);
    return error_set(error, "%s%s", message, g_str_has_suffix(message, ".") ? "" : ".");
}

typedef struct {
    SandboxJob *job;
    void *argument;
} Call;

static int call_job(lua_State *lua) {
    const Call *call = lua_touserdata(lua, 1);
    call->job(lua, call->argument);
    return 0;
}

/* Calls the function on the stack, which lies over the error handler and under its arguments. */
static bool run_pushed(Sandbox *sandbox, int arguments, GError **error) {
    if (sigsetjmp(sandbox->escape, false)) {
        sandbox->running = false;
        sandbox->failed = true;
        return report_failure(sandbox, error);
    }
    sandbox->running = true;
    if (lua_pcall(sandbox->lua, arguments, 0, HANDLER_SLOT) != LUA_OK) {
        fail_with_lua_error(sandbox->lua);
    }
    sandbox->running = false;
    return true;
}

bool sandbox_run(Sandbox *sandbox, SandboxJob *job, void *argument, GError **error) {
    if (sandbox->failed) {
        return report_failure(sandbox, error);
    }
    Call call = {job, argument};
    lua_pushcfunction(sandbox->lua, call_job);
    lua_pushlightuserdata(sandbox->lua, &call);
    return run_pushed(sandbox, 1, error);
}

bool sandbox_call(Sandbox *sandbox, int reference, GError **error) {
    if (sandbox->failed) {
        return report_failure(sandbox, error);
    }
    lua_rawgeti(sandbox->lua, LUA_REGISTRYINDEX, reference);
    return run_pushed(sandbox, 0, error);
}

void sandbox_begin_frame(Sandbox *sandbox, uint32_t number) {
    sandbox->has_frame = true;
    sandbox->frame = number;
    sandbox->ticks = 0;
}

guint sandbox_add_file(lua_State *lua, const char *path) {
    GPtrArray *paths = sandbox_of(lua)->paths;
    g_ptr_array_add(paths, g_strdup(path));
    return paths->len - 1;
}

void sandbox_execute(lua_State *lua, guint file, const char *text, size_t size) {
    char name[sizeof "=" CHUNK_NAME "4294967295"];
    g_snprintf(name, sizeof name, "=" CHUNK_NAME "%u", file);
    if (size > 0 && text[0] == LUA_SIGNATURE[0]) {
        sandbox_fail(lua, "is precompiled Lua, which cannot be checked. Use its source");
    }
    if (luaL_loadbufferx(lua, text, size, name, "t") != LUA_OK) {
        fail_with_lua_error(lua);
    }
    lua_call(lua, 0, 1);
}

static void open_libraries(lua_State *lua, G_GNUC_UNUSED void *argument) {
    static const struct {
        const char *name;
        lua_CFunction open;
        const char *withheld[8];
    } libraries[] = {
        {LUA_GNAME,
         luaopen_base,
         {"collectgarbage", "dofile", "load", "loadfile", "print", "warn"}},
        {LUA_STRLIBNAME, luaopen_string, {"dump"}},
        {LUA_MATHLIBNAME, luaopen_math, {"random", "randomseed"}}, /* captures must repeat */
        {LUA_TABLIBNAME, luaopen_table, {NULL}},
        {LUA_UTF8LIBNAME, luaopen_utf8, {NULL}},
    };
    lua_gc(lua, LUA_GCGEN, 0, 0); /* nearly all that a hook makes is garbage when it returns */
    for (size_t i = 0; i < G_N_ELEMENTS(libraries); i++) {
        luaL_requiref(lua, libraries[i].name, libraries[i].open, true);
        for (const char *const *name = libraries[i].withheld; *name; name++) {
            lua_pushnil(lua);
            lua_setfield(lua, -2, *name);
        }
    }
}

Sandbox *sandbox_new(const char *path, GError **error) {
    Sandbox *sandbox = g_new0(Sandbox, 1);
    sandbox->watchdog = (Watchdog){.tick = on_tick, .context = sandbox};
    if (!watchdog_start(&sandbox->watchdog, error)) {
        g_free(sandbox);
        return NULL;
    }
    sandbox->paths = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(sandbox->paths, g_strdup(path));
    sandbox->blocks = (Block){&sandbox->blocks, &sandbox->blocks};
    sandbox->lua = lua_newstate(allocate, sandbox);
    *(Sandbox **)lua_getextraspace(sandbox->lua) = sandbox;
    lua_pushcfunction(sandbox->lua, fail_with_lua_error);
    if (!sandbox_run(sandbox, open_libraries, NULL, error)) {
        sandbox_free(sandbox);
        return NULL;
    }
    return sandbox;
}

void sandbox_free(Sandbox *sandbox) {
    watchdog_stop(&sandbox->watchdog);
    for (Block *block = sandbox->blocks.next, *next; block != &sandbox->blocks; block = next) {
        next = block->next;
        g_free(block);
    }
    g_ptr_array_unref(sandbox->paths);
    g_free(sandbox);
}
