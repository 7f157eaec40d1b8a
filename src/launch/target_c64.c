#include "launch/cc65.h"

static const Cc65Settings compiling = {
    .system = "c64",
    .memory_end = 0xc800, /* the C stack's 2 KB lie between here and the I/O area */
};

const Target target_c64 = {
    .name = "c64",
    .extension = ".prg",
    .folders = {"c64", "vic2", "common"},
    .toolchain = &cc65_toolchain,
    .toolchain_settings = &compiling,
};
