/* The three machines that share the VIC-II engine. */
#include "launch/cc65.h"
#include "launch/vice_machines.h"
#include "launch/xemu.h"

static const Cc65Settings compiling_c64 = {
    .system = "c64",
    .memory_end = 0xc800, /* the C stack's 2 KB lie between here and the I/O area */
};

static const ViceRom c64_roms[] = {
    {"-kernal", "KernalName", "kernal-901227-03.bin", .free = VICE_OPEN_ROMS "kernal"},
    {"-basic", "BasicName", "basic-901226-01.bin", .free = VICE_OPEN_ROMS "basic"},
    {"-chargen", "ChargenName", "chargen-901225-01.bin", .free = VICE_OPEN_ROMS "chargen"},
    {0},
};

static const ViceSettings running_c64 = {
    .program = "x64sc",
    .section = "C64SC",
    .rom_folder = "C64",
    .joystick_port = 2,
    .roms = c64_roms,
    .basic_start = 0x0801,
};

static const Cc65Settings compiling_c128 = {
    .system = "c128",
    .memory_end = 0xb800,
    .link_options = (const char *const[]){"-u", "loom_quiet_editor", NULL},
};

static const ViceSettings running_c128 = {
    .program = "x128",
    .section = "C128",
    .rom_folder = "C128",
    .joystick_port = 2,
    .roms = vice_c128_roms,
    .options = {"-40col"},
    .screenshot_option = "-exitscreenshotvicii",
    .basic_start = 0x1c01,
};

/* cc65 2.19 does not know the MEGA65, so its programs start in C64 mode. */
static const Cc65Settings compiling_mega65 = {
    .system = "c64",
    .memory_end = 0xc800,
    .link_options = (const char *const[]){"-u", "loom_full_speed", NULL},
};

/* The frame's clock, the hook and the raster list stay. */
static const char *const native_sources[] = {
    "begin",    "border", "edges",           "hide", "place", "place_call", "plan",
    "set_look", "style",  "sprites_protect", NULL,
};

#define VIC2(compiling)                                                                            \
    .family = "vic2", .extension = ".prg", .native_sources = native_sources,                       \
    .toolchain = &cc65_toolchain, .toolchain_settings = &(compiling)

const Target target_c64 = {
    VIC2(compiling_c64),
    .name = "c64",
    .folders = {"c64", "vic2", "cbm", "common"},
    .emulator = &vice_emulator,
    .emulator_settings = &running_c64,
};

const Target target_c128 = {
    VIC2(compiling_c128),
    .name = "c128",
    .folders = {"c128", "vic2", "cbm", "common"},
    .emulator = &vice_emulator,
    .emulator_settings = &running_c128,
};

const Target target_mega65 = {
    VIC2(compiling_mega65),
    .name = "mega65",
    .folders = {"mega65", "vic2", "cbm", "common"},
    .emulator = &xemu_emulator,
};
