-- The small font. Both routines take a string in A0 and an address in the screen.

local screen = include "xenon2/screen"

local CHARSET = 0x8744
local FONT = 0xb9f0
local SIDE, GLYPH_BYTES = 16, 128
local TABLE_LINE_LENGTH, LONGEST_STRING = 15, 240

local small_text = {}

---A character outside the set only takes its place.
---@param buffer integer
---@param target integer
---@param length? integer without it, the string ends at a NUL
local function draw_characters(buffer, target, length)
  local address, offset = cpu.a0 & 0xffffff, (target & 0xffffff) - buffer
  if address == 0 or not ram.contains(address, length or LONGEST_STRING) then
    return report(("A0 holds 0x%X at a small text routine, which is no string"):format(address))
  end
  if offset < 0 or offset >= screen.HEIGHT * screen.ROW_BYTES or offset % screen.GROUP_BYTES ~= 0
  then
    return report(("small text goes to 0x%X, which is no place in the back buffer"):format(target))
  end
  local text = ram.bytes(address, length or LONGEST_STRING)
  local charset = ram.bytes(CHARSET, 256):match("^[^\0]*")
  for column = 1, length or #text:match("^[^\0]*") do
    local character = text:sub(column, column)
    local place = character ~= " " and charset:find(character, 1, true)
    if place then
      local y = offset // screen.ROW_BYTES
      screen.use_rows(buffer, y, y + SIDE)
      draw.sprite {
        address = FONT + (place - 1) * GLYPH_BYTES, width = SIDE, height = SIDE,
        name = "small/" .. character, object = address + column - 1,
        x = offset % screen.ROW_BYTES // screen.GROUP_BYTES * screen.GROUP, y = y,
      }
    end
    offset = offset + screen.GROUP_BYTES
  end
end

---@param buffer integer
function small_text.draw_string(buffer)
  draw_characters(buffer, cpu.a3)
end

---@param buffer integer
function small_text.draw_table_line(buffer)
  draw_characters(buffer, cpu.a1, TABLE_LINE_LENGTH)
end

return small_text
