#include "launch/cc65.h"
#include "launch/vice_machines.h"

/* cc65's configuration fills 32K less the stack, so less memory is told to it as more stack. The
 * real stack starts at the top of whatever memory there is. */
static const Cc65Settings compiling_4k = {
    .system = "pet",
    .memory_end = 0x0f80,
    .link_options = (const char *const[]){"-D", "__STACKSIZE__=0x7080", NULL},
};
static const Cc65Settings compiling_8k = {
    .system = "pet",
    .memory_end = 0x1f00,
    .link_options = (const char *const[]){"-D", "__STACKSIZE__=0x6100", NULL},
};
static const Cc65Settings compiling_32k = {.system = "pet", .memory_end = 0x7800};

/* VICE would otherwise patch a stub as it does BASIC 1's disk routines. */
#define RUNNING(rom_set, ...)                                                                      \
    {                                                                                              \
        .program = "xpet", .section = "PET", .rom_folder = "PET", .roms = (rom_set),               \
        .options = {"-model", __VA_ARGS__}, .stub_options = {"+basic1"}, .basic_start = 0x0401,    \
    }

static const ViceSettings running_2001 = RUNNING(vice_pet2001_roms, "2001", "-ramsize", "4");
static const ViceSettings running_2001_8k = RUNNING(vice_pet2001_roms, "2001");
static const ViceSettings running_3032 = RUNNING(vice_pet3032_roms, "3032");
static const ViceSettings running_4032 = RUNNING(vice_pet4032_roms, "4032");
static const ViceSettings running_8032 = RUNNING(vice_pet8032_roms, "8032");

static const char *const quadrant_layer[] = {
    "objects", "shapes", "cell_home", "cells_cleared", "sprites_define_shape", NULL,
};

#define PET(model_name, compiling, running)                                                        \
    .name = "pet", .extension = ".prg", .folders = {"pet", "cbm", "common"},                       \
    .native_sources = quadrant_layer, .toolchain = &cc65_toolchain,                                \
    .toolchain_settings = &(compiling), .emulator = &vice_emulator,                                \
    .emulator_settings = &(running), .model = (model_name)

static const Target pet_2001 = {
    PET("2001", compiling_4k, running_2001),
    .defines = (const char *const[]){"SPRITELOOM_PET_4K=1", NULL},
};
static const Target pet_2001_8k = {PET("2001-8k", compiling_8k, running_2001_8k)};
static const Target pet_4032 = {PET("4032", compiling_32k, running_4032)};
static const Target pet_8032 = {
    PET("8032", compiling_32k, running_8032),
    .defines = (const char *const[]){"TEXT_COLUMNS=80", NULL},
};

const Target target_pet = {
    PET("3032", compiling_32k, running_3032),
    .models =
        (const Target *const[]){&pet_2001, &pet_2001_8k, &target_pet, &pet_4032, &pet_8032, NULL},
};
