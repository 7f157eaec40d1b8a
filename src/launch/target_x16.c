#include "launch/cc65.h"
#include "launch/x16emu.h"

static const Cc65Settings compiling = {
    .system = "cx16",
    .memory_end = 0x9700, /* the C stack's 2 KB lie between here and the I/O area */
};

const Target target_x16 = {
    .name = "x16",
    .extension = ".prg",
    .folders = {"x16", "common"},
    .native_sources =
        (const char *const[]){"crowding", "load_shape", "place", "placing", "sprites_protect",
                              "sprites_set_style", "sprites_state", "upload", NULL},
    .toolchain = &cc65_toolchain,
    .toolchain_settings = &compiling,
    .emulator = &x16emu_emulator,
};
