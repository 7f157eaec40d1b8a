-- Object identities, by which a player tells motion from a jump. Scenery and glyphs go by their
-- address. Things that come and go get a number above all addresses for each life.

local FIRST_FRESH, FRESH_COUNT = 0x1000000, 0x1000000
---Pixels in one frame. What moves farther is another thing in the same record, or has wrapped.
local LONGEST_STEP = 48

local identity = {}

local born = 0

---@alias Life { object: integer, x: number, y: number }
---@type table<integer, Life>, table<integer, Life>
local lives, last_lives = {}, {}

---@return integer object one that nothing has had lately
function identity.fresh()
  born = born + 1
  return FIRST_FRESH + born % FRESH_COUNT
end

function identity.begin_frame()
  lives, last_lives = {}, lives
end

---@param key integer what it is known by, such as its record's address. A repeat in one frame is
---taken for the next of a series
---@param x number
---@param y number
---@return integer object the same as in the last frame if it was drawn near here then
function identity.follow(key, x, y)
  while lives[key] do
    key = key + (1 << 40)
  end
  local life = last_lives[key]
  if life and math.abs(x - life.x) <= LONGEST_STEP and math.abs(y - life.y) <= LONGEST_STEP then
    life.x, life.y = x, y
  else
    life = { object = identity.fresh(), x = x, y = y }
  end
  lives[key] = life
  return life.object
end

return identity
