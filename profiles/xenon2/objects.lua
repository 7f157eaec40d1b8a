-- What moves in play: sprites, their flashes, bullets and the laser.

local identity = include "xenon2/identity"
local scenery = include "xenon2/scenery"
local screen = include "xenon2/screen"

local LAST_CLIP_ROW = 0x420
local LASER_PATTERNS = 0x6e22
local SHIP = 0x3921c

-- In an object's record. x and y are 16.16 fixed point.
local SPRITE, BEAM_LENGTH, POWER, RECORD_BYTES = 0x16, 0x28, 0x42, 0x44
local SPRITE_X_AND_Y = ">I4xxxxxxi2I2i2I2"

local HEADER_BYTES = 8
local SPRITE_FORMAT = { interleave = "row", mask = "last", header = HEADER_BYTES }
local MADE_FORMAT = { mask = "last" }
local FLASH_COLOR = 7
local HIGHEST_POWER, PATTERN_BYTES, BEAM_SEGMENT_ROWS = 2, 20, 16

local WIDTH, HEIGHT, GROUP = screen.WIDTH, screen.HEIGHT, screen.GROUP

local objects = {}

---@class Placing
---@field key integer what it is followed by from frame to frame
---@field address integer of its graphics
---@field x integer
---@field y integer
---@field ideal_x number
---@field ideal_y number

---@return Placing? placing of the object in A0; nil if that makes no sense
local function read_object()
  local record = cpu.a0 & 0xffffff
  if not screen.is_data(record, RECORD_BYTES) then
    return report(("A0 holds 0x%X at a drawing routine, which is no object"):format(record))
  end
  local address, x, x_part, y, y_part =
    string.unpack(SPRITE_X_AND_Y, ram.bytes(record + SPRITE, string.packsize(SPRITE_X_AND_Y)))
  return {
    key = record, address = address & 0xffffff, x = x, y = y,
    ideal_x = x + x_part / 0x10000, ideal_y = y + y_part / 0x10000,
  }
end

---@return integer bottom the first row that the game leaves alone
local function clip_bottom()
  local last_row = ram.s16(LAST_CLIP_ROW)
  if last_row <= 0 or last_row >= HEIGHT then
    report(("the last clip row at 0x%X is %d, which is off the screen"):format(
      LAST_CLIP_ROW, last_row))
    return screen.PLAY_HEIGHT
  end
  return last_row + 1
end

---@param buffer integer
---@param sprite table the fields of draw.sprite, which this completes
---@param placing Placing
---@param behind? boolean
local function place(buffer, sprite, placing, behind)
  sprite.x, sprite.y = placing.x, placing.y
  sprite.ideal_x, sprite.ideal_y = placing.ideal_x, placing.ideal_y
  sprite.object = identity.follow(placing.key, placing.x, placing.y)
  local left, top, bottom = sprite.x - sprite.hotspot_x, sprite.y - sprite.hotspot_y, clip_bottom()
  local box = {
    left = math.max(left, 0), right = math.min(left + sprite.width, WIDTH),
    top = math.max(top, 0), bottom = math.min(top + sprite.height, bottom),
  }
  if box.left >= box.right or box.top >= box.bottom then
    return
  end
  screen.use_rows(buffer, box.top, box.bottom)
  draw.clip(0, 0, WIDTH, bottom)
  if behind then
    scenery.draw_behind(sprite, box)
  else
    draw.sprite(sprite)
    scenery.note(box)
  end
end

---@param buffer integer
---@param placing Placing?
---@param manner? "flash"|"behind"
local function place_sprite(buffer, placing, manner)
  if not placing then
    return
  end
  local address = placing.address
  if not screen.is_data(address, HEADER_BYTES) then
    return report(("a sprite's address is 0x%X, where there can be none"):format(address))
  end
  local hotspot_x, hotspot_y, width, last_row =
    string.unpack(">i2i2I2I2", ram.bytes(address, HEADER_BYTES))
  local groups = (width + GROUP - 1) // GROUP
  if width == 0 or width > WIDTH or last_row >= HEIGHT
    or not ram.contains(address, HEADER_BYTES + 10 * groups * (last_row + 1)) then
    return report(("the sprite at 0x%X would be %d by %d pixels"):format(
      address, width, last_row + 1))
  end
  local sprite = {
    address = address, width = groups * GROUP, height = last_row + 1, format = SPRITE_FORMAT,
    hotspot_x = hotspot_x, hotspot_y = hotspot_y,
    name = (placing.key == SHIP and "ship/%05X" or "sprite/%05X"):format(address),
  }
  if manner == "flash" then
    sprite.blend, sprite.color = "solid", FLASH_COLOR
  end
  place(buffer, sprite, placing, manner == "behind")
end

---The routine may or may not run on into draw_sprite's, so this draws the sprite.
---@param buffer integer
---@return Drawn? drawn
function objects.draw_object(buffer)
  local placing = read_object()
  place_sprite(buffer, placing)
  return placing
end

---@param buffer integer
---@param drawn? Drawn
function objects.draw_sprite(buffer, drawn)
  local address, x, y = cpu.a0 & 0xffffff, cpu.d0w, cpu.d1w
  if drawn and drawn.address == address and drawn.x == x and drawn.y == y then
    return
  end
  -- It has no record, so it is followed by where it was drawn from.
  local key = ram.contains(cpu.a7, 4) and ram.u32(cpu.a7) or address
  local placing = { key = key, address = address, x = x, y = y, ideal_x = x, ideal_y = y }
  place_sprite(buffer, placing)
end

---@param buffer integer
function objects.draw_flash(buffer)
  place_sprite(buffer, read_object(), "flash")
end

---@param buffer integer
function objects.draw_behind(buffer)
  place_sprite(buffer, read_object(), "behind")
end

---The unshifted copy has rows of two planes. Where either is set, so is plane 2.
---@param buffer integer
function objects.draw_bullet(buffer)
  local placing = read_object()
  if not placing then
    return
  end
  local address = placing.address
  local header = screen.is_data(address, HEADER_BYTES) and ram.bytes(address, HEADER_BYTES)
  local hotspot_x, hotspot_y, last_row, offset = string.unpack(">i2i2I2i2", header or ("\0"):rep(8))
  if offset <= 0 or last_row >= HEIGHT or not ram.contains(address + offset, 4 * last_row + 4) then
    return report(("there is no bullet at 0x%X"):format(address))
  end
  local bytes = ram.bytes(address + offset, 4 * last_row + 4):gsub("....", function(row)
    local low, high = string.unpack(">I2I2", row)
    return string.pack(">I2I2I2I2I2", low, high, low | high, 0, ~(low | high) & 0xffff)
  end)
  place(buffer, {
    address = address, bytes = bytes, width = GROUP, height = last_row + 1, format = MADE_FORMAT,
    hotspot_x = hotspot_x, hotspot_y = hotspot_y, name = ("bullet/%05X"):format(address),
  }, placing)
end

---The beam repeats one row, upward from the object. It covers its ends, which are sprites.
---@return fun(buffer: integer, routine: integer)?
function objects.laser()
  local placing = read_object()
  if not placing then
    return nil
  end
  local length, power = ram.s16(placing.key + BEAM_LENGTH), ram.u16(placing.key + POWER)
  if length < 0 or length > HEIGHT or power > HIGHEST_POWER then
    return report(("the laser at 0x%X has length %d and power %d"):format(
      placing.key, length, power))
  end
  local address = LASER_PATTERNS + PATTERN_BYTES * power
  local mask, planes = ram.bytes(address, PATTERN_BYTES):match("(..)..(.*)")
  local segment = {
    address = address, bytes = (planes:gsub("(..)..", "%1") .. mask):rep(BEAM_SEGMENT_ROWS),
    width = GROUP, height = BEAM_SEGMENT_ROWS, format = MADE_FORMAT, name = "laser/" .. power,
    x = placing.x + 4 - 2 * power,
  }
  local top, bottom = placing.y - length, math.min(placing.y + 1, screen.PLAY_HEIGHT)
  return length > 0 and function(buffer, routine)
    screen.use_rows(buffer, top, bottom)
    scenery.note { left = segment.x, top = top, right = segment.x + GROUP, bottom = bottom }
    draw.clip(0, top, WIDTH, bottom - top)
    for y = top, bottom - 1, BEAM_SEGMENT_ROWS do
      segment.y, segment.routine = y, routine
      segment.object = identity.follow(placing.key, segment.x, y)
      draw.sprite(segment)
    end
  end or nil
end

return objects
