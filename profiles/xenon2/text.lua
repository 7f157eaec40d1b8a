-- The large font, zoomed or not.

local screen = include "xenon2/screen"
local zoom = include "xenon2/zoom"

local TEXT_LINE = 0x7f3e
local CHARSET = 0x871a
local FONT = 0x9dc0

local HEIGHT, GROUP, CENTER_X = screen.HEIGHT, screen.GROUP, screen.WIDTH // 2
local GLYPH_WIDTH, GLYPH_HEIGHT = 16, 22
local LINE_LENGTH = 20
local FULL_SCALE = zoom.FULL_SCALE
local KEEP_ALL = 0xffff

---The characters that have glyphs, in the font's order.
---@return string
local function read_charset()
  return ram.bytes(CHARSET, 256):match("^[^\0]*")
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
  local indent = scale - zoom.count_kept(mask, GLYPH_WIDTH) -- columns are packed rightward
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
  screen.use_rows(buffer, top, top + GLYPH_HEIGHT)
  draw_glyphs(line, FULL_SCALE, KEEP_ALL)
end

---@param buffer integer
---@param line Line
---@param scale integer from 1 to FULL_SCALE - 1
local function draw_shrunk_line(buffer, line, scale)
  local mask = zoom.read_mask(scale)
  if mask == 0 then
    return
  end
  local top, rows = (2 * line.y - scale) // 2, zoom.count_kept(mask, GLYPH_HEIGHT)

  -- A glyph that runs into a second group of 16 pixels wipes all of that group.
  ---@param x integer
  local function wipe_next_group(x)
    if x % GROUP + scale > GROUP then
      draw.fill { color = 0, x = x - x % GROUP + GROUP, y = top, width = GROUP, height = rows }
    end
  end

  local blank = screen.use_rows(buffer, top, top + rows)
  draw_glyphs(line, scale, mask, not blank and wipe_next_group or nil)
end

local text = {
  signature = { address = CHARSET, bytes = "ABCDEFGHIJKLMNOPQRSTUVWXYZ.:><0123456789+\0" },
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
}

---At full size the routine may or may not pass through the unscaled one, so this draws the line.
---@param buffer integer
---@return Drawn? drawn
function text.draw_scaled(buffer)
  local line, scale = read_line(), zoom.read_scale()
  if line and scale >= FULL_SCALE then
    draw_unscaled_line(buffer, line)
    return { line = line }
  elseif line and scale > 0 then
    draw_shrunk_line(buffer, line, scale)
  end
end

---@param buffer integer
---@param drawn? Drawn
function text.draw_unscaled(buffer, drawn)
  local line, last = read_line(), drawn and drawn.line
  if line and not (last and last.y == line.y and last.text == line.text) then
    draw_unscaled_line(buffer, line)
  end
end

return text
