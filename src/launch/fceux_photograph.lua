-- Runs in FCEUX, in a scratch folder, and leaves there the files that fceux.c looks for.

---@param name string
---@param bytes string
local function save(name, bytes)
  local file = assert(io.open(os.getenv("FCEUX_CONFIG_DIR") .. "/" .. name, "wb"))
  file:write(bytes)
  file:close()
end

save("started", "")
emu.speedmode("nothrottle")
for _ = 1, tonumber(os.getenv("SPRITELOOM_FRAMES")) do
  emu.frameadvance()
end
save("picture", string.char(memory.readbyte(memory.getregister("pc"))) .. gui.gdscreenshot(true))
emu.exit()
