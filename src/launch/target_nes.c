#include "launch/cc65.h"
#include "launch/fceux.h"

/* As runtime/nes/nrom.cfg lays them out. */
static const Cc65Area areas[] = {
    {"RAM", 0x480, "DATA|BSS"},
    {"program ROM", 0x7ffa, "STARTUP|LOWCODE|ONCE|CODE|RODATA|DATA"},
    {"sprite tiles", 0x1000, "CHARS|SOLID|INKED"},
    {"background tiles", 0x800, "BACKGROUND"},
    {0},
};

static const Cc65Settings compiling = {
    .system = "nes",
    .config = "nes/nrom.cfg",
    .areas = areas,
};

const Target target_nes = {
    .name = "nes",
    .extension = ".nes",
    .folders = {"nes", "common"},
    .native_sources = (const char *const[]){"sprites_protect", "sprites_set_style", NULL},
    .toolchain = &cc65_toolchain,
    .toolchain_settings = &compiling,
    .emulator = &fceux_emulator,
};
