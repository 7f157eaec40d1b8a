/* The functions that a profile calls, and the state that they work on. Private to this module. */
#pragma once

#include "base/report.h"
#include "capture/buffers.h"
#include "capture/declarations.h"
#include "capture/machine.h"
#include "capture/sprite_cache.h"

/* A profile at work on a machine. */
struct Session {
    Machine machine;
    const Reporter *reporter;
    Atlas *atlas;
    SpriteCache *sprites;
    Buffers *buffers;
    uint32_t frame;
    GHashTable *reported_lines;
    uint32_t prints;
    Traced *traced; /* NULL unless the profile needs tracing */
    int32_t shift;  /* how far the program is from where the profile has it */

    /* Of the hook that is running. */
    uint32_t routine;
    Buffer *target; /* NULL until draw.into */
    Rect clip;
    Beam beam;
};

/* Set the globals cpu, ram, frame, report and print; and draw. */
void api_open_machine(lua_State *lua);
void api_open_draw(lua_State *lua);

/* Reads the profile's `trace` table; and draw.traced. */
void api_read_trace(lua_State *lua, Profile *profile, int table);
int api_draw_traced(lua_State *lua);

/* The profile that is running, and its session, which fails if there is none yet. */
Profile *api_profile(lua_State *lua);
Session *api_session(lua_State *lua);

/* An argument that is an address, as the 68000's bus sees it. */
uint32_t api_check_address(lua_State *lua, int argument);

/* Fails outside RAM. The bytes last until the next read. */
const uint8_t *api_read_ram(lua_State *lua, Session *session, uint32_t address, size_t size);
