-- The backdrop: one picture, which memory holds as 20 columns, each twice over.

local screen = include "xenon2/screen"

local POINTER = 0x436
local HEIGHT, COLUMNS = screen.PLAY_HEIGHT, screen.WIDTH // screen.GROUP
local ROW_BYTES = 4
local COLUMN_BYTES = HEIGHT * ROW_BYTES
local FORMAT = { planes = 2 }

---The columns as last seen, and the same pixels row by row.
---@type string[], string
local columns, picture = {}, ""

---`row` counts on through every wrap. `lead` is how far the true position is past it.
local row, lead, last_line = 0, 0.0, 0

---@param address integer
local function read_picture(address)
  local changed = false
  for column = 1, COLUMNS do
    local bytes = ram.bytes(address + (column - 1) * 2 * COLUMN_BYTES, COLUMN_BYTES)
    changed = changed or bytes ~= columns[column]
    columns[column] = bytes
  end
  if changed then
    local groups = {}
    for start = 1, COLUMN_BYTES, ROW_BYTES do
      for column = 1, COLUMNS do
        groups[#groups + 1] = columns[column]:sub(start, start + ROW_BYTES - 1)
      end
    end
    picture = table.concat(groups)
  end
end

---It moves half as far as the walls, but in whole rows.
---@param top integer the picture's row at the top of the screen
---@param line integer the world's
local function follow(top, line)
  local moved = (top - row + HEIGHT // 2) % HEIGHT - HEIGHT // 2
  row, lead, last_line = row + moved, lead + (line - last_line) / 2 - moved, line
  if math.abs(lead) > 0.5 then
    lead = 0.0
  end
end

---@param address integer
---@param line integer the world's row at the top of the screen
return function(address, line)
  local offset = (ram.u32(POINTER) & 0xffffff) - address
  if not screen.is_data(address, COLUMNS * 2 * COLUMN_BYTES)
    or offset < 0 or offset > COLUMN_BYTES or offset % ROW_BYTES ~= 0 then
    return report(("the pointer at 0x%X is no row of the backdrop at 0x%X"):format(
      POINTER, address))
  end
  read_picture(address)
  follow(offset // ROW_BYTES, line)
  for lap = row // HEIGHT, row // HEIGHT + 1 do
    draw.sprite {
      address = address, bytes = picture, width = screen.WIDTH, height = HEIGHT, format = FORMAT,
      name = "backdrop", object = address + lap % HEIGHT,
      x = 0, y = lap * HEIGHT - row, ideal_y = lap * HEIGHT - row - lead,
    }
  end
end
