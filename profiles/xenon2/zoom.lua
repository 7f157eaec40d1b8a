-- The scale that the text and the logo share, and the masks that shrink them.

local SCALE = 0x7f3c
local SCALE_MASKS = 0x876c

local zoom = { FULL_SCALE = 16 }

---@param mask integer
---@param size integer
---@return integer kept how many of `size` rows or columns the mask keeps
function zoom.count_kept(mask, size)
  local kept = 0
  for position = 0, size - 1 do
    kept = kept + ((mask >> (15 - position % 16)) & 1)
  end
  return kept
end

---@return integer scale in sixteenths
function zoom.read_scale()
  local scale = ram.s16(SCALE)
  if scale < 0 then
    report(("the text scale at 0x%X is negative: %d"):format(SCALE, scale))
  end
  return scale
end

---@param scale integer from 1 to FULL_SCALE - 1
---@return integer mask
function zoom.read_mask(scale)
  local mask = ram.u16(SCALE_MASKS + 2 * scale)
  if zoom.count_kept(mask, 16) ~= scale then
    report(("mask 0x%04X of scale %d does not keep %d columns"):format(mask, scale, scale))
  end
  return mask
end

return zoom
