-- Wall tiles. A row of a masked one has a mask for each of the backdrop's planes, then four planes.

local SIDE, OPAQUE_BYTES, MASKED_BYTES = 16, 128, 192
local MASKED, CELL_UNIT = 0x8000, 16
local MASKED_FORMAT = { mask = "first", mask_copies = 2 }
local CACHE_LIMIT = 4096

---@class Tile
---@field sprite table the fields of draw.sprite
---@field overlay? table the same, for any pixels that it ORs into the backdrop
---@field gaps? integer[] for each row from 0, the pixels where the backdrop shows; nil for none
---@field bytes? string what a masked tile was made from

local tiles = {}

---@type table<integer, Tile>
local cache, cached = {}, 0

---@param address integer
---@param cell integer
---@return table sprite
local function sprite_of(address, cell)
  return { address = address, width = SIDE, height = SIDE, name = ("tile/%04X"):format(cell) }
end

---@param address integer
---@param cell integer
---@param bytes string
---@return Tile
local function read_masked(address, cell, bytes)
  local tile = { sprite = sprite_of(address, cell), gaps = {}, bytes = bytes }
  tile.sprite.format = MASKED_FORMAT
  local overlay, stray = {}, 0
  for row = 0, SIDE - 1 do
    local keep, keep_too, a, b, c, d = string.unpack(">I2I2I2I2I2I2", bytes, 1 + 12 * row)
    if keep ~= keep_too then
      report(("the tile at 0x%X has two different masks in a row"):format(address))
    end
    tile.gaps[row] = keep
    overlay[row + 1] = string.pack(">I2I2I2I2", a & keep, b & keep, c & keep, d & keep)
    stray = stray | ((a | b | c | d) & keep)
  end
  if stray ~= 0 then
    tile.overlay = sprite_of(address, cell)
    tile.overlay.bytes, tile.overlay.blend = table.concat(overlay), "or"
    tile.overlay.name = tile.overlay.name .. "-overlay"
  end
  return tile
end

---@param base integer the address of the level's tiles
---@param cell integer a word of the map, other than 0
---@return Tile? tile as memory holds it now; nil if it makes no sense
function tiles.find(base, cell)
  local address, masked = base + CELL_UNIT * (cell & ~MASKED), cell & MASKED ~= 0
  if not ram.contains(address, masked and MASKED_BYTES or OPAQUE_BYTES) then
    return report(("the map has the tile 0x%04X, which is outside RAM"):format(cell))
  end
  local bytes = masked and ram.bytes(address, MASKED_BYTES) or nil
  local tile = cache[address]
  if not tile or tile.bytes ~= bytes then
    if cached == CACHE_LIMIT then
      cache, cached = {}, 0
    end
    tile = bytes and read_masked(address, cell, bytes) or { sprite = sprite_of(address, cell) }
    cache[address], cached = tile, cached + 1
  end
  return tile
end

return tiles
