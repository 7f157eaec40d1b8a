#include "launch/atari800.h"
#include "launch/cc65.h"

static const Cc65Settings compiling = {
    .system = "atari",
    .memory_end = 0xb420, /* the C stack's 2 KB lie between here and the system's screen */
};

const Target target_atari8 = {
    .name = "atari8",
    .extension = ".xex",
    .folders = {"atari8", "common"},
    .native_sources = (const char *const[]){"begin", "choose", "draw", "follow_screen",
                                            "interrupts", "load_shape", "place_call", "schedule",
                                            "setters", "sprites_protect", "state", "update", NULL},
    .toolchain = &cc65_toolchain,
    .toolchain_settings = &compiling,
    .emulator = &atari800_emulator,
};
