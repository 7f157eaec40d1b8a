-- The flight through stars behind the logo and the messages.

local identity = include "xenon2/identity"
local screen = include "xenon2/screen"

local STAR_COLORS = 0x867c
local STARS = 0x3d1dc

local WIDTH, HEIGHT = screen.WIDTH, screen.HEIGHT
local CENTER_X, CENTER_Y = WIDTH // 2, HEIGHT // 2
local STAR_COUNT = 48
local STAR_BYTES = 6
local STAR_FARTHEST = 8191
local STAR_HIDDEN = 0x8000
local FOCAL_LENGTH = 16

---What each record held last. A star that respawns is a new object.
---@type table<integer, { x: integer, y: integer, z: integer, object: integer }>
local star_lives = {}

---@param record integer
---@param x integer
---@param y integer
---@param z integer
---@return integer object
local function identify_star(record, x, y, z)
  local life = star_lives[record]
  if not life or life.x ~= x or life.y ~= y or life.z < z then
    life = { x = x, y = y, object = identity.fresh() }
    star_lives[record] = life
  end
  life.z = z
  return life.object
end

---Divides as the 68000 does, toward zero.
---@param dividend integer
---@param divisor integer above 0
---@return integer
local function divide(dividend, divisor)
  return dividend < 0 and -(-dividend // divisor) or dividend // divisor
end

---Draws the stars where their records now put them.
---@param buffer integer
---@param routine integer
local function draw_flythrough(buffer, routine)
  local records = ram.bytes(STARS, STAR_COUNT * STAR_BYTES)
  local colors = ram.bytes(STAR_COLORS, 8)
  local point = { blend = "behind", routine = routine }
  screen.use_rows(buffer, 0, HEIGHT)
  for record = 0, STAR_COUNT - 1 do
    local x, y, depth = string.unpack(">i2i2I2", records, 1 + record * STAR_BYTES)
    local z = depth & ~STAR_HIDDEN
    point.object = identify_star(record, x, y, z)
    if z == 0 or z > STAR_FARTHEST then
      report(("star %d at 0x%X has the impossible depth %d"):format(record, STARS, z))
    elseif depth & STAR_HIDDEN == 0 then
      point.x = CENTER_X + divide(FOCAL_LENGTH * x, z)
      point.y = CENTER_Y + divide(FOCAL_LENGTH * y, z)
      point.ideal_x = CENTER_X + FOCAL_LENGTH * x / z
      point.ideal_y = CENTER_Y + FOCAL_LENGTH * y / z
      point.color = colors:byte(1 + ((z >> 10) & 7)) & 15
      if point.x >= 0 and point.x < WIDTH and point.y >= 0 and point.y < HEIGHT then
        draw.point(point)
      else
        report(("star %d at 0x%X lies off the screen"):format(record, STARS))
      end
    end
  end
end

return draw_flythrough
