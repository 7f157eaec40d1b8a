/* From graphics in a running program's RAM to atlas entries. For use inside a sandbox job. */
#pragma once

#include "capture/api.h"

/* The atlas index of what RAM holds now. `like` gives the address, and the name and hotspot in case
 * the sprite is new. */
uint32_t sprites_at_address(lua_State *lua, Session *session, const PlanarLayout *layout,
                            const Sprite *like);

/* The same for planar_size(layout) bytes that stand in for those at the address. */
uint32_t sprites_from_bytes(lua_State *lua, Session *session, const PlanarLayout *layout,
                            const Sprite *like, const uint8_t *bytes);

/* The same for a region's sprite, whose address this sets in `like`. Scans the region first if it
 * has not been, or if `index` is past its count as last seen. */
uint32_t sprites_in_region(lua_State *lua, Session *session, Region *region, uint32_t index,
                           Sprite *like);

/* Adds all of a region's sprites to the atlas. */
void sprites_scan_region(lua_State *lua, Session *session, Region *region);
