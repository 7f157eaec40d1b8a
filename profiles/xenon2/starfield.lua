-- The stars of play. A record is a screen offset, a bit mask and a fraction of a row.

local identity = include "xenon2/identity"
local scenery = include "xenon2/scenery"
local screen = include "xenon2/screen"

local STARS = 0x3d1dc
local STAR_COUNT, STAR_BYTES = 48, 6
local FIRST_COLOR, STARS_OF_A_COLOR = 4, 12
local FRACTIONS = 384

local ROW_BYTES, GROUP_BYTES, GROUP = screen.ROW_BYTES, screen.GROUP_BYTES, screen.GROUP

---@type table<integer, integer>
local COLUMN_OF_BIT = {}
for column = 0, GROUP - 1 do
  COLUMN_OF_BIT[0x8000 >> column] = column
end

---@param buffer integer
---@param routine integer
return function(buffer, routine)
  local records = ram.bytes(STARS, STAR_COUNT * STAR_BYTES)
  local point = { blend = "behind", routine = routine }
  screen.use_rows(buffer, 0, screen.PLAY_HEIGHT)
  for star = 0, STAR_COUNT - 1 do
    local offset, bit, fraction = string.unpack(">I2I2I2", records, 1 + star * STAR_BYTES)
    local column = COLUMN_OF_BIT[bit]
    if column and offset % GROUP_BYTES == 0 and offset < screen.HEIGHT * ROW_BYTES then
      local x, y = offset % ROW_BYTES // GROUP_BYTES * GROUP + column, offset // ROW_BYTES
      point.x, point.y = x, y
      point.ideal_y = y + fraction % FRACTIONS / FRACTIONS
      point.color = FIRST_COLOR + star // STARS_OF_A_COLOR
      point.object = identity.follow(STARS + star * STAR_BYTES, x, y)
      draw.point(point)
      scenery.note_star(x, y)
    elseif bit ~= 0 then
      report(("star %d at 0x%X has offset 0x%X and mask 0x%X, which are no pixel"):format(
        star, STARS, offset, bit))
    end
  end
end
