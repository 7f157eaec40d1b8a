-- The status bar. The game draws a part only when it changes, from code that has no known entry.
-- So the parts are recognised in the finished buffer: each is drawn only if it is really there.

local screen = include "xenon2/screen"

local PICTURE = 0x2ca42
local SCORE_DIGITS, LIVES_DIGITS = 0x2c3a2, 0x2c1a2 + 32 * 59
local TOP, ROWS = screen.PLAY_HEIGHT, screen.HEIGHT - screen.PLAY_HEIGHT
local ROW_BYTES, GROUP, GROUP_BYTES = screen.ROW_BYTES, screen.GROUP, screen.GROUP_BYTES
local SIDE, GLYPH_BYTES, GLYPH_FORMAT = 8, 32, { interleave = "byte" }
local SCORE_XS, SCORE_LENGTH, LIVES_X = { 24, 240 }, 7, 136
local SHIELD = { x = 91, row = 3, width = 39, height = 3, color = 14 }

---@alias Part { call: function, fields: table }

---The parts of the last bar, and the memory that they were found in.
---@type Part[], string
local parts, parts_source = {}, ""

---@param x integer
---@param row integer
---@return integer index in the bar of the byte of plane 0 that holds the pixel
local function byte_at(x, row)
  return 1 + row * ROW_BYTES + x // GROUP * GROUP_BYTES + x % GROUP // 8
end

---@param bar string
---@param x integer
---@param row integer
---@return integer color
local function pixel_at(bar, x, row)
  local color, first = 0, byte_at(x, row)
  for plane = 0, 3 do
    color = color | (bar:byte(first + 2 * plane) >> (7 - x % 8) & 1) << plane
  end
  return color
end

---@param bar string
---@param picture string
---@return boolean whether a quarter of the picture's groups that are not empty are in the bar
local function shows_picture(bar, picture)
  local drawn, matching, empty = 0, 0, ("\0"):rep(GROUP_BYTES)
  for first = 1, #picture, GROUP_BYTES do
    local group = picture:sub(first, first + GROUP_BYTES - 1)
    if group ~= empty then
      drawn = drawn + 1
      matching = matching + (group == bar:sub(first, first + GROUP_BYTES - 1) and 1 or 0)
    end
  end
  return 4 * matching > drawn
end

---@param bar string
---@param font integer the address of its digit 0
---@param name string
---@param x integer
---@param top_row integer
local function find_digit(bar, font, name, x, top_row)
  local rows = {}
  for row = top_row, ROWS - 1 do
    local a, _, b, _, c, _, d = bar:byte(byte_at(x, row), byte_at(x, row) + 6)
    rows[#rows + 1] = string.char(a, b, c, d)
  end
  local shown = table.concat(rows)
  if #parts == 0 and not shown:find("[^\0]") then
    return -- nothing over nothing
  end
  for digit = 0, 9 do
    if ram.bytes(font + digit * GLYPH_BYTES, #shown) == shown then
      parts[#parts + 1] = { call = draw.sprite, fields = {
        address = font + digit * GLYPH_BYTES, width = SIDE, height = SIDE, format = GLYPH_FORMAT,
        name = name .. digit, x = x, y = TOP + top_row,
      } }
      return
    end
  end
end

---The gauge is lit from the left, and colour 0 from there on.
---@param bar string
local function find_shield(bar)
  local x, right = SHIELD.x, SHIELD.x + SHIELD.width
  for _, color in ipairs { SHIELD.color, 0 } do
    local left = x
    while x < right and pixel_at(bar, x, SHIELD.row) == color
      and pixel_at(bar, x, SHIELD.row + SHIELD.height - 1) == color do
      x = x + 1
    end
    if x > left and #parts > 0 then
      parts[#parts + 1] = { call = draw.fill, fields = {
        color = color, x = left, y = TOP + SHIELD.row, width = x - left, height = SHIELD.height,
      } }
    end
  end
end

---@param bar string
---@param picture string
local function find_parts(bar, picture)
  parts = {}
  if shows_picture(bar, picture) then
    parts[1] = { call = draw.sprite, fields = {
      address = PICTURE, width = screen.WIDTH, height = ROWS, name = "hud/bar", x = 0, y = TOP,
    } }
  end
  for _, left in ipairs(SCORE_XS) do
    for x = left, left + (SCORE_LENGTH - 1) * SIDE, SIDE do
      find_digit(bar, SCORE_DIGITS, "hud/score-", x, 0)
    end
  end
  find_digit(bar, LIVES_DIGITS, "hud/lives-", LIVES_X, 1)
  find_shield(bar)
end

---@param buffer integer
return function(buffer)
  if screen.is_blank(buffer, TOP, screen.HEIGHT) then
    return
  end
  local bar = ram.bytes(buffer + TOP * ROW_BYTES, ROWS * ROW_BYTES)
  local picture = ram.bytes(PICTURE, #bar)
  local source = bar .. picture .. ram.bytes(SCORE_DIGITS, 10 * GLYPH_BYTES)
    .. ram.bytes(LIVES_DIGITS, 10 * GLYPH_BYTES)
  if source ~= parts_source then
    parts_source = source
    find_parts(bar, picture)
  end
  for _, part in ipairs(parts) do
    part.call(part.fields)
  end
end
