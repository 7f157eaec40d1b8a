-- The kinds of hook. Only entries are hooked, so what must wait for a routine to end is drawn by
-- the first hook that fires after it has returned. That keeps the drawing in order.

local identity = include "xenon2/identity"
local scenery = include "xenon2/scenery"
local screen = include "xenon2/screen"

local hooks = {}

---What a hook drew, for the next one, whose routine may be the rest of the same call.
---@alias Drawn table

---@class Call
---@field routine integer
---@field buffer integer
---@field stack integer
---@field return_address integer
---@field finish fun(buffer: integer, routine: integer)

---@type Call?
local waiting
---@type Drawn?
local last_drawn
local frame_begun = false

---A caller that has moved on has its stack no deeper, or another return address on it.
---@param call Call
---@return boolean
local function is_running(call)
  return cpu.a7 < call.stack and ram.u32(call.stack) == call.return_address
end

---@param call Call
local function finish(call)
  waiting = nil
  draw.into(call.buffer)
  call.finish(call.buffer, call.routine)
end

---Draws what is waiting, if its routine has returned.
function hooks.settle()
  if waiting and not is_running(waiting) then
    finish(waiting)
  end
end

---@param covers_all boolean whether the routine replaces the whole picture
---@return integer? buffer
local function begin_drawing(covers_all)
  hooks.settle()
  local buffer = screen.select()
  if buffer and not frame_begun then
    frame_begun = true
    identity.begin_frame()
    scenery.begin_frame()
    -- Code that has no hook may have cleared it.
    if not covers_all and screen.is_blank(buffer, 0, screen.HEIGHT) then
      screen.clear(buffer)
    end
  end
  return buffer
end

---@param routine fun(buffer: integer, drawn: Drawn?): Drawn?
---@param covers_all? boolean
---@return function hook of a routine that draws into the back buffer
function hooks.drawing(routine, covers_all)
  return function()
    local buffer = begin_drawing(covers_all or false)
    last_drawn = buffer and routine(buffer, last_drawn)
  end
end

---@param routine fun(buffer: integer)
---@return function hook of a routine that replaces the whole picture
function hooks.clearing(routine)
  return hooks.drawing(routine, true)
end

---@param routine integer its address
---@param prepare fun(): function? reads its arguments, and gives what draws once it has returned
---@return function hook
function hooks.after(routine, prepare)
  return hooks.drawing(function(buffer)
    if waiting then
      finish(waiting)
    end
    local stack, draw_later = cpu.a7, prepare()
    waiting = draw_later and ram.contains(stack, 4) and {
      routine = routine,
      buffer = buffer,
      stack = stack,
      return_address = ram.u32(stack),
      finish = draw_later,
    } or nil
  end)
end

---@param routine fun(buffer: integer) draws last in any frame that has drawing
---@return function hook of a place that the program reaches when a frame is complete
function hooks.ending(routine)
  return function()
    if waiting then
      finish(waiting)
    end
    local buffer = frame_begun and screen.select()
    frame_begun, last_drawn = false, nil
    if buffer then
      routine(buffer)
    end
  end
end

return hooks
