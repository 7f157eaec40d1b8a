#include "launch/cc65.h"
#include "launch/vice.h"

#define OPEN_ROMS "/usr/share/open-roms/C64/"

static const Cc65Settings compiling = {
    .system = "c64",
    .memory_end = 0xc800, /* the C stack's 2 KB lie between here and the I/O area */
};

static const ViceSettings running = {
    .program = "x64sc",
    .section = "C64SC",
    .rom_folder = "C64",
    .roms = {{"-kernal", "KernalName", "kernal-901227-03.bin", OPEN_ROMS "kernal"},
             {"-basic", "BasicName", "basic-901226-01.bin", OPEN_ROMS "basic"},
             {"-chargen", "ChargenName", "chargen-901225-01.bin", OPEN_ROMS "chargen"}},
    .rom_remedy = "get the free ones with `apt install open-roms`.",
    .basic_start = 0x0801,
};

const Target target_c64 = {
    .name = "c64",
    .extension = ".prg",
    .folders = {"c64", "vic2", "common"},
    .toolchain = &cc65_toolchain,
    .toolchain_settings = &compiling,
    .emulator = &vice_emulator,
    .emulator_settings = &running,
};
