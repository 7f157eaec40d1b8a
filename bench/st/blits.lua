-- The profile of blits.s.

local SHAPES, SPRITE_BYTES = 0x2000, 96

return {
  signature = { { address = 0x1000, bytes = "BLITS AND PLOTS" } },
  regions = {
    shapes = {
      address = SHAPES,
      width = 16,
      height = 8,
      count = 8,
      format = { mask = "first", mask_copies = 2 },
    },
  },
  hooks = {
    [0x1100] = function()
      draw.into(cpu.a6)
      draw.fill { color = 0 }
    end,
    [0x1200] = function()
      local shape = (cpu.a0 - SHAPES) // SPRITE_BYTES
      draw.into(cpu.a6)
      draw.sprite { region = "shapes", index = shape, x = cpu.d0w, y = cpu.d1w }
    end,
    [0x1400] = function()
      draw.into(cpu.a6)
      draw.point { x = cpu.d0w, y = cpu.d1w, color = 1, blend = "or" }
    end,
  },
}
