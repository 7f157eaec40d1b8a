#include "launch/cc65.h"
#include "launch/vice.h"

static const Cc65Settings compiling = {
    .system = "c64",
    .memory_end = 0xc800, /* the C stack's 2 KB lie between here and the I/O area */
};

static const ViceRom roms[] = {
    {"-kernal", "KernalName", "kernal-901227-03.bin", .free = VICE_OPEN_ROMS "kernal"},
    {"-basic", "BasicName", "basic-901226-01.bin", .free = VICE_OPEN_ROMS "basic"},
    {"-chargen", "ChargenName", "chargen-901225-01.bin", .free = VICE_OPEN_ROMS "chargen"},
    {0},
};

static const ViceSettings running = {
    .program = "x64sc",
    .section = "C64SC",
    .rom_folder = "C64",
    .roms = roms,
    .basic_start = 0x0801,
};

/* The frame's clock, the hook and the raster list stay. */
const char *const vic2_native_sources[] = {
    "begin", "border", "edges", "hide", "place", "place_call", "plan", "set_look", "style", NULL,
};

const Target target_c64 = {
    .name = "c64",
    .extension = ".prg",
    .folders = {"c64", "vic2", "cbm", "common"},
    .native_sources = vic2_native_sources,
    .toolchain = &cc65_toolchain,
    .toolchain_settings = &compiling,
    .emulator = &vice_emulator,
    .emulator_settings = &running,
};
