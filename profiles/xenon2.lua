-- Xenon 2 for the Atari ST, Image Works release: the zoom-text screens.
-- It has not run against the retail disks; docs/xenon2.md lists what is unconfirmed.
-- Masks, colours, character set and font are all read from the running program.

-- Memory ------------------------------------------------------------------------------------------

local BACK_BUFFER = 0x406
local TEXT_SCALE = 0x7f3c
local TEXT_LINE = 0x7f3e
local STAR_COLORS = 0x867c
local CHARSET = 0x871a
local SCALE_MASKS = 0x876c
local FONT = 0x9dc0
local STARS = 0x3d1dc

local FLIP = 0x28d4
local CLEAR_SCREEN = 0x7f96
local DRAW_TEXT = 0x7ff2
local DRAW_SCALED_TEXT = 0x803a
local FLY_STARS = 0x85b4

local SIGNATURE = "ABCDEFGHIJKLMNOPQRSTUVWXYZ.:><0123456789+\0"

-- The screen --------------------------------------------------------------------------------------

local WIDTH, HEIGHT = 320, 200
local CENTER_X, CENTER_Y = WIDTH // 2, HEIGHT // 2
local GROUP = 16 -- pixels in a screen word
local SCREEN_BYTES = 32000

---For each buffer that has been cleared, the rows drawn in since: from `top` up to `bottom`.
---@type table<integer, { top: integer, bottom: integer }>
local used_rows = {}

---Selects the buffer that the game is drawing into.
---@return integer? buffer nil if the pointer makes no sense
local function select_back_buffer()
  local buffer = ram.u32(BACK_BUFFER) & 0xffffff
  if buffer == 0 or buffer % 2 ~= 0 or not ram.contains(buffer, SCREEN_BYTES) then
    return report(("the back buffer pointer at 0x%X holds 0x%X, which is no screen"):format(
      BACK_BUFFER, buffer))
  end
  draw.into(buffer)
  return buffer
end

---Notes that rows are being drawn in.
---@param buffer integer
---@param top integer
---@param bottom integer the first row after them
---@return boolean blank whether they were known to be empty until now
local function use_rows(buffer, top, bottom)
  local used = used_rows[buffer]
  if not used then
    return false
  end
  local blank = bottom <= used.top or top >= used.bottom
  used.top, used.bottom = math.min(used.top, top), math.max(used.bottom, bottom)
  return blank
end

---@param buffer integer
local function clear_screen(buffer)
  draw.fill { color = 0 }
  used_rows[buffer] = { top = HEIGHT, bottom = 0 }
end

-- The large font ----------------------------------------------------------------------------------

local GLYPH_WIDTH, GLYPH_HEIGHT = 16, 22
local LINE_LENGTH = 20
local FULL_SCALE = 16
local KEEP_ALL = 0xffff

---The characters that have glyphs, in the font's order.
---@return string
local function read_charset()
  return ram.bytes(CHARSET, 256):match("^[^\0]*")
end

---@param mask integer
---@param size integer
---@return integer kept how many of `size` rows or columns the mask keeps
local function count_kept(mask, size)
  local kept = 0
  for position = 0, size - 1 do
    kept = kept + ((mask >> (15 - position % 16)) & 1)
  end
  return kept
end

---@class Line
---@field address integer of its characters
---@field text string
---@field y integer the row that it zooms about

---The arguments of either text routine.
---@return Line? line nil if they make no sense
local function read_line()
  local address, y = cpu.a1 & 0xffffff, ram.s16(TEXT_LINE)
  if address == 0 or not ram.contains(address, LINE_LENGTH) then
    return report(("A1 holds 0x%X at a text routine, which is no string"):format(address))
  end
  if y < -HEIGHT or y > 2 * HEIGHT then
    return report(("the text line at 0x%X is %d, far off the screen"):format(TEXT_LINE, y))
  end
  return { address = address, text = ram.bytes(address, LINE_LENGTH), y = y }
end

---Draws a line's glyphs. Any other character, NUL included, only takes its place in the line.
---@param line Line
---@param scale integer from 1 to FULL_SCALE
---@param mask integer
---@param before_glyph? fun(x: integer)
local function draw_glyphs(line, scale, mask, before_glyph)
  local charset = read_charset()
  local left = CENTER_X - scale * LINE_LENGTH // 2
  local indent = scale - count_kept(mask, GLYPH_WIDTH) -- packed columns end at the cell's right
  local sprite = {
    region = "font",
    blend = scale == FULL_SCALE and "opaque" or "or",
    column_mask = mask,
    row_mask = mask,
    y = (2 * line.y - scale) // 2,
    ideal_y = line.y - scale / 2,
    ideal_width = scale,
    ideal_height = GLYPH_HEIGHT * scale / FULL_SCALE,
  }
  for column = 1, LINE_LENGTH do
    local place = charset:find(line.text:sub(column, column), 1, true)
    if place then
      sprite.index = place - 1
      sprite.ideal_x = left + (column - 1) * scale
      sprite.x = sprite.ideal_x + indent
      sprite.object = line.address + column - 1
      if before_glyph then
        before_glyph(sprite.ideal_x)
      end
      draw.sprite(sprite)
    end
  end
end

---@param buffer integer
---@param line Line
local function draw_unscaled_line(buffer, line)
  local top = line.y - FULL_SCALE // 2
  use_rows(buffer, top, top + GLYPH_HEIGHT)
  draw_glyphs(line, FULL_SCALE, KEEP_ALL)
end

---@param buffer integer
---@param line Line
---@param scale integer from 1 to FULL_SCALE - 1
local function draw_shrunk_line(buffer, line, scale)
  local mask = ram.u16(SCALE_MASKS + 2 * scale)
  if count_kept(mask, GLYPH_WIDTH) ~= scale then
    report(("mask 0x%04X of scale %d does not keep %d columns"):format(mask, scale, scale))
  end
  if mask == 0 then
    return
  end
  local top, rows = (2 * line.y - scale) // 2, count_kept(mask, GLYPH_HEIGHT)

  -- A glyph that runs into a second group of 16 pixels wipes all of that group.
  ---@param x integer
  local function wipe_next_group(x)
    if x % GROUP + scale > GROUP then
      draw.fill { color = 0, x = x - x % GROUP + GROUP, y = top, width = GROUP, height = rows }
    end
  end

  local blank = use_rows(buffer, top, top + rows)
  draw_glyphs(line, scale, mask, not blank and wipe_next_group or nil)
end

---The line that the scaled routine last drew at full size, if nothing has been drawn since. That
---routine may or may not pass through the unscaled one's entry, so its own hook draws the line.
---@type { buffer: integer, line: Line }?
local handed_over

---@param buffer integer
local function draw_scaled_text(buffer)
  local line, scale = read_line(), ram.s16(TEXT_SCALE)
  if scale < 0 then
    report(("the text scale at 0x%X is negative: %d"):format(TEXT_SCALE, scale))
  elseif line and scale >= FULL_SCALE then
    draw_unscaled_line(buffer, line)
    handed_over = { buffer = buffer, line = line }
  elseif line and scale > 0 then
    draw_shrunk_line(buffer, line, scale)
  end
end

---@param buffer integer
---@param drawn? { buffer: integer, line: Line } what the scaled routine's hook has just drawn
local function draw_text(buffer, drawn)
  local line = read_line()
  if not line then
    return
  end
  local repeated = drawn and drawn.buffer == buffer
    and drawn.line.y == line.y and drawn.line.text == line.text
  if not repeated then
    draw_unscaled_line(buffer, line)
  end
end

-- The flythrough ----------------------------------------------------------------------------------

local STAR_COUNT = 48
local STAR_BYTES = 6
local STAR_FARTHEST = 8191
local STAR_HIDDEN = 0x8000
local FOCAL_LENGTH = 16

---Star identities lie above all addresses, which are the identities of other things.
local FIRST_STAR_OBJECT = 0x1000000
local STAR_OBJECTS = 0x1000000

---What each record held last. A star that respawns is a new object.
---@type table<integer, { x: integer, y: integer, z: integer, object: integer }>
local star_lives = {}
local stars_born = 0

---The buffer that the flythrough was entered for, until its stars have been drawn.
---@type integer?
local flythrough_buffer

---@param record integer
---@param x integer
---@param y integer
---@param z integer
---@return integer object
local function identify_star(record, x, y, z)
  local life = star_lives[record]
  if not life or life.x ~= x or life.y ~= y or life.z < z then
    life = { x = x, y = y, object = FIRST_STAR_OBJECT + stars_born % STAR_OBJECTS }
    star_lives[record] = life
    stars_born = stars_born + 1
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
local function draw_flythrough(buffer)
  local records = ram.bytes(STARS, STAR_COUNT * STAR_BYTES)
  local colors = ram.bytes(STAR_COLORS, 8)
  local point = { blend = "behind", routine = FLY_STARS }
  draw.into(buffer)
  use_rows(buffer, 0, HEIGHT)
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

---The routine moves each star before it plots it, so at its entry the records are a frame old.
---@param buffer integer
local function begin_flythrough(buffer)
  flythrough_buffer = buffer
end

---Any later hook shows that the routine has returned. The first one draws the stars, which keeps
---their place in the drawing order.
local function finish_flythrough()
  if flythrough_buffer then
    draw_flythrough(flythrough_buffer)
    flythrough_buffer = nil
  end
end

-- Hooks -------------------------------------------------------------------------------------------

---Makes the hook of a routine that draws into the back buffer.
---@param routine fun(buffer: integer, handed_over: table?)
---@return function
local function drawing(routine)
  return function()
    local drawn = handed_over
    handed_over = nil
    finish_flythrough()
    local buffer = select_back_buffer()
    if buffer then
      routine(buffer, drawn)
    end
  end
end

return {
  name = "Xenon 2",
  signature = { { address = CHARSET, bytes = SIGNATURE } },
  regions = {
    font = {
      address = FONT,
      width = GLYPH_WIDTH,
      height = GLYPH_HEIGHT,
      count = function()
        return #read_charset()
      end,
      label = function(index)
        return read_charset():sub(index + 1, index + 1)
      end,
    },
  },
  hooks = {
    [CLEAR_SCREEN] = drawing(clear_screen),
    [DRAW_TEXT] = drawing(draw_text),
    [DRAW_SCALED_TEXT] = drawing(draw_scaled_text),
    [FLY_STARS] = drawing(begin_flythrough),
    [FLIP] = finish_flythrough,
  },
}
