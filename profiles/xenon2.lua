-- Xenon 2 for the Atari ST, Image Works release. The parts are in the folder xenon2.
-- It has not run against the retail disks; docs/xenon2.md lists what is unconfirmed.
-- Graphics, masks, colours and character sets are all read from the running program.

local draw_flythrough = include "xenon2/flythrough"
local draw_hud = include "xenon2/hud"
local draw_starfield = include "xenon2/starfield"
local hooks = include "xenon2/hooks"
local logo = include "xenon2/logo"
local objects = include "xenon2/objects"
local scenery = include "xenon2/scenery"
local screen = include "xenon2/screen"
local small_text = include "xenon2/small_text"
local text = include "xenon2/text"

local drawing, clearing, after = hooks.drawing, hooks.clearing, hooks.after

local LOGO, SCALED_LOGO, FLY_STARS = 0x7f44, 0x8152, 0x85b4
local PLAY_STARS, LASER = 0x2b1a, 0x6cba

return {
  name = "Xenon 2",
  signature = { text.signature },
  regions = { font = text.font },
  hooks = {
    -- Between levels. Both star routines move the stars before they plot them.
    [0x7f96] = clearing(screen.clear),
    [0x7ff2] = drawing(text.draw_unscaled),
    [0x803a] = drawing(text.draw_scaled),
    [0x1b1e] = drawing(small_text.draw_string),
    [0x8b8a] = drawing(small_text.draw_table_line),
    [LOGO] = after(LOGO, logo.unscaled),
    [SCALED_LOGO] = after(SCALED_LOGO, logo.scaled),
    [FLY_STARS] = after(FLY_STARS, function() return draw_flythrough end),

    -- Play.
    [0x7a86] = clearing(scenery.draw),
    [PLAY_STARS] = after(PLAY_STARS, function() return draw_starfield end),
    [0x2aba] = hooks.settle, -- moves the stars
    [0x10a2] = drawing(objects.draw_object),
    [0x10ae] = drawing(objects.draw_sprite),
    [0x1594] = drawing(objects.draw_flash),
    [0x1912] = drawing(objects.draw_behind),
    [0x1cd6] = drawing(objects.draw_bullet),
    [LASER] = after(LASER, objects.laser),

    -- The end of a frame of play, and the flip.
    [0x7bf6] = hooks.ending(draw_hud),
    [0x28d4] = hooks.ending(draw_hud),
  },
}
