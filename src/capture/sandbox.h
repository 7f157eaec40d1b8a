/* A Lua state for code from strangers: no files, processes or bytecode; bounded time and memory.
 *
 * All use of the state happens inside sandbox_run. A limit or sandbox_fail jumps straight back to
 * it, past any pcall, and the state is never entered again. So code that runs inside owns nothing
 * that needs freeing, and brackets whatever may allocate or lock with sandbox_hold and
 * sandbox_release, since the time limit may otherwise interrupt it anywhere. */
#pragma once

#include <glib.h>
#include <lauxlib.h>
#include <lua.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Sandbox Sandbox;

enum { SANDBOX_FILE_LIMIT = 64 };

/* `path` is for messages. The sandbox must stay on this thread. */
Sandbox *sandbox_new(const char *path, GError **error);
void sandbox_free(Sandbox *sandbox);

/* A failure reads "PATH:LINE: frame N: cause". */
typedef void SandboxJob(lua_State *lua, void *argument);
bool sandbox_run(Sandbox *sandbox, SandboxJob *job, void *argument, GError **error);

/* The same for a Lua function that the registry holds. */
bool sandbox_call(Sandbox *sandbox, int reference, GError **error);

/* Renews the time allowance, and sets the frame that messages name. */
void sandbox_begin_frame(Sandbox *sandbox, uint32_t number);

/* The rest is for use inside a job. */

/* A pointer for the functions that the code calls. It is quicker to reach than an upvalue. */
void sandbox_set_owner(lua_State *lua, void *owner);
void *sandbox_owner(lua_State *lua);

/* Numbers another file for messages; the sandbox's own is 0. Call while holding. */
guint sandbox_add_file(lua_State *lua, const char *path);

/* Runs a file's source text, and leaves its one result on the stack. */
void sandbox_execute(lua_State *lua, guint file, const char *text, size_t size);

_Noreturn void sandbox_fail(lua_State *lua, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Between the two, call nothing that can raise a Lua error. Releasing with an error frees it and
 * fails with its message. */
void sandbox_hold(lua_State *lua);
void sandbox_release(lua_State *lua, GError *error);

/* A number for the file and line of the innermost Lua function that is running. */
guint sandbox_place(lua_State *lua);

/* Call these two while holding, and free the result. The first makes a profile's text short and
 * safe for a terminal; the second also puts "PATH:LINE: frame N: " before it. */
char *sandbox_printable(const char *text);
char *sandbox_describe(lua_State *lua, const char *text);
