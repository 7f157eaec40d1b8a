-- The backdrop and the walls, drawn from the level and the scroll once the game has drawn them.
-- It also knows what lies over the walls, for the sprites that go behind them.

local draw_backdrop = include "xenon2/backdrop"
local screen = include "xenon2/screen"
local tiles = include "xenon2/tiles"

local MAP_OFFSET, FINE_SCROLL = 0xcce, 0xcd6
local LEVEL = 0x4f000
local TILE = 16
local COLUMNS, HEIGHT = screen.WIDTH // TILE, screen.PLAY_HEIGHT
local MAP_ROW_BYTES = 2 * COLUMNS
local MAP_ROW = ">" .. ("I2"):rep(COLUMNS)

local scenery = {}

---@alias Box { left: integer, top: integer, right: integer, bottom: integer } the last two are
---outside it

---The walls of the frame in progress: tiles by row * COLUMNS + column, where the map holds the
---first, and how far they are scrolled up.
---@type table<integer, Tile>
local walls = {}
local first_cell, fine = 0, 0
---What has been drawn over them.
---@type Box[]
local boxes = {}

---@param sprite table
---@param place integer
---@param object? integer
local function draw_at(sprite, place, object)
  sprite.x, sprite.y, sprite.object = place % COLUMNS * TILE, place // COLUMNS * TILE - fine, object
  draw.sprite(sprite)
end

---@param tile_base integer
---@param rows integer
local function draw_walls(tile_base, rows)
  local map, found = ram.bytes(first_cell, rows * MAP_ROW_BYTES), {}
  for row = 0, rows - 1 do
    local cells = { string.unpack(MAP_ROW, map, 1 + row * MAP_ROW_BYTES) }
    for column = 1, COLUMNS do
      local cell = cells[column]
      local tile = cell ~= 0 and (found[cell] or tiles.find(tile_base, cell))
      if tile then
        local place = row * COLUMNS + column - 1
        found[cell], walls[place] = tile, tile
        draw_at(tile.sprite, place, first_cell + 2 * place)
        if tile.overlay then
          draw_at(tile.overlay, place, first_cell + 2 * place + 1)
        end
      end
    end
  end
end

---@return integer backdrop
---@return integer? tile_base nil if the level or the scroll makes no sense
---@return integer line the world's row at the top of the screen
local function read_level()
  local backdrop, map, tile_base = string.unpack(">I4I4I4", ram.bytes(LEVEL, 12))
  local offset = ram.s16(MAP_OFFSET)
  first_cell, fine = (map & 0xffffff) + offset, ram.u16(FINE_SCROLL)
  local sound = map ~= 0 and fine < TILE
    and screen.is_data(first_cell, (HEIGHT // TILE + 1) * MAP_ROW_BYTES)
  return backdrop & 0xffffff, sound and tile_base & 0xffffff or nil,
    offset // MAP_ROW_BYTES * TILE + fine
end

function scenery.begin_frame()
  walls, boxes = {}, {}
end

---@param buffer integer
function scenery.draw(buffer)
  scenery.begin_frame()
  screen.clear(buffer)
  screen.use_rows(buffer, 0, screen.HEIGHT)
  local backdrop, tile_base, line = read_level()
  if not tile_base then
    return report(("the level at 0x%X and the scroll at 0x%X give no place in a map"):format(
      LEVEL, MAP_OFFSET))
  end
  draw.clip(0, 0, screen.WIDTH, HEIGHT)
  draw_backdrop(backdrop, line)
  draw_walls(tile_base, (HEIGHT + fine + TILE - 1) // TILE)
end

---@param x integer
---@param y integer
---@return boolean
local function is_wall(x, y)
  local tile = y < HEIGHT and walls[(y + fine) // TILE * COLUMNS + x // TILE]
  return tile and not (tile.gaps and tile.gaps[(y + fine) % TILE] & (0x8000 >> x % TILE) ~= 0)
    or false
end

---@param box Box where a sprite has been drawn
function scenery.note(box)
  boxes[#boxes + 1] = box
end

---A star shows on a wall where that has colour 0.
---@param x integer
---@param y integer
function scenery.note_star(x, y)
  if is_wall(x, y) then
    scenery.note { left = x, top = y, right = x + 1, bottom = y + 1 }
  end
end

---@param box Box
---@return integer[] places of the tiles that reach into it
local function walls_in(box)
  local places = {}
  for row = (box.top + fine) // TILE, (box.bottom - 1 + fine) // TILE do
    for column = box.left // TILE, (box.right - 1) // TILE do
      places[#places + 1] = walls[row * COLUMNS + column] and row * COLUMNS + column or nil
    end
  end
  return places
end

---@param box Box
---@return boolean whether anything there may lie over a wall
local function is_overlaid(box)
  for _, other in ipairs(boxes) do
    local shared = other.left < box.right and other.right > box.left
      and other.top < box.bottom and other.bottom > box.top
    if shared and #walls_in {
      left = math.max(box.left, other.left), right = math.min(box.right, other.right),
      top = math.max(box.top, other.top), bottom = math.min(box.bottom, other.bottom),
    } > 0 then
      return true
    end
  end
  return false
end

---Draws the sprite once for each rectangle of the box that no wall covers.
---@param sprite table
---@param box Box
local function draw_in_gaps(sprite, box)
  local last_runs, top = {}, box.top
  for y = box.top, box.bottom do
    local runs, open = {}, false -- where each gap begins and ends
    for x = box.left, y < box.bottom and box.right or -1 do
      if open ~= (x < box.right and not is_wall(x, y)) then
        runs[#runs + 1], open = x, not open
      end
    end
    if table.concat(runs, " ") ~= table.concat(last_runs, " ") then
      for i = 1, #last_runs, 2 do
        draw.clip(last_runs[i], top, last_runs[i + 1] - last_runs[i], y - top)
        draw.sprite(sprite)
      end
      last_runs, top = runs, y
    end
  end
end

---Draws a sprite only where the backdrop shows. Putting the tiles back over it suits replacement
---art best, but would hide whatever else lies over them.
---@param sprite table the fields of draw.sprite
---@param box Box its visible part, not empty
function scenery.draw_behind(sprite, box)
  local places = walls_in(box)
  if #places > 0 and (box.bottom > HEIGHT or is_overlaid(box)) then
    return draw_in_gaps(sprite, box)
  end
  draw.sprite(sprite)
  draw.clip(box.left, box.top, box.right - box.left, box.bottom - box.top)
  for _, place in ipairs(places) do
    draw_at(walls[place].sprite, place, first_cell + 2 * place)
  end
end

return scenery
