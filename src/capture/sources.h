/* A profile's files: its own, and the parts that it includes. Private to this module.
 *
 * include("folder/part") runs folder/part.lua from beside the profile, or else from among the
 * installed ones. It works only while the profile loads, and gives the code no file's text. */
#pragma once

#include "capture/declarations.h"

/* Without any byte-order mark. */
GBytes *sources_read(const char *path, GError **error);

/* Sets the global `include`. */
void sources_open_include(lua_State *lua);
