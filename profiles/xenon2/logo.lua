-- The logo. Its routines may clear the screen first, so it is drawn once they have returned.

local screen = include "xenon2/screen"
local zoom = include "xenon2/zoom"

local LOGO = 0xccf0
local WIDTH, HEIGHT = 208, 54

local logo = {}

---@param scale integer from 1 to FULL_SCALE
---@param mask integer
---@return fun(buffer: integer, routine: integer)
local function painter(scale, mask)
  return function(buffer, routine)
    local top = screen.HEIGHT // 2 - 5 * scale
    local bottom = top + zoom.count_kept(mask, HEIGHT)
    if screen.is_blank(buffer, 0, top) and screen.is_blank(buffer, bottom, screen.HEIGHT) then
      screen.clear(buffer)
    end
    screen.use_rows(buffer, top, bottom)
    draw.sprite {
      address = LOGO, width = WIDTH, height = HEIGHT, name = "logo",
      x = screen.WIDTH // 2 - 7 * scale, y = top, column_mask = mask, row_mask = mask,
      ideal_width = WIDTH * scale / zoom.FULL_SCALE,
      ideal_height = HEIGHT * scale / zoom.FULL_SCALE,
      object = LOGO, routine = routine,
    }
  end
end

---@return function
function logo.unscaled()
  return painter(zoom.FULL_SCALE, 0xffff)
end

---@return function?
function logo.scaled()
  local scale = zoom.read_scale()
  if scale >= zoom.FULL_SCALE then
    return logo.unscaled()
  end
  return scale > 0 and painter(scale, zoom.read_mask(scale)) or nil
end

return logo
