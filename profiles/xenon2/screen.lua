-- The back buffer, and what is known to be in it.

local BACK_BUFFER = 0x406

local screen = {
  WIDTH = 320,
  HEIGHT = 200,
  PLAY_HEIGHT = 192,
  GROUP = 16, -- pixels in a screen word
  GROUP_BYTES = 8,
  ROW_BYTES = 160,
}
local SCREEN_BYTES = screen.HEIGHT * screen.ROW_BYTES
local BLANK_ROW = ("\0"):rep(screen.ROW_BYTES)

---For each buffer that has been cleared, the rows drawn in since: from `top` up to `bottom`.
---@type table<integer, { top: integer, bottom: integer }>
local used_rows = {}

---@param address integer
---@param size integer
---@return boolean usable whether words can be read there
function screen.is_data(address, size)
  return address ~= 0 and address & 1 == 0 and ram.contains(address, size)
end

---Selects the buffer that the game is drawing into.
---@return integer? buffer nil if the pointer makes no sense
function screen.select()
  local buffer = ram.u32(BACK_BUFFER) & 0xffffff
  if not used_rows[buffer] and not screen.is_data(buffer, SCREEN_BYTES) then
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
function screen.use_rows(buffer, top, bottom)
  local used = used_rows[buffer]
  if not used then
    return false
  end
  local blank = bottom <= used.top or top >= used.bottom
  used.top, used.bottom = math.min(used.top, top), math.max(used.bottom, bottom)
  return blank
end

---@param buffer integer
function screen.clear(buffer)
  draw.fill { color = 0 }
  used_rows[buffer] = { top = screen.HEIGHT, bottom = 0 }
end

---@param buffer integer
---@param top integer
---@param bottom integer the first row after them
---@return boolean blank whether those rows are all colour 0 in the machine's memory
function screen.is_blank(buffer, top, bottom)
  local size = (bottom - top) * screen.ROW_BYTES
  return ram.bytes(buffer + top * screen.ROW_BYTES, size) == BLANK_ROW:rep(bottom - top)
end

return screen
