#include "launch/cc65.h"
#include "launch/vice_machines.h"

enum { MODEL_COUNT = 5 };

static const Target *const models[MODEL_COUNT + 1];
static const Target plus_16k;

/* BASIC's memory runs from `first` to `end`, and its last `stack` bytes are the C stack. */
/* clang-format off */
#define VIC20(model_name, expansion, first, end, stack) {                                          \
    .name = "vic20",                                                                               \
    .model = (model_name),                                                                         \
    .models = models,                                                                              \
    .model_for_art = &plus_16k,                                                                    \
    .extension = ".prg",                                                                           \
    .folders = {"vic20", "cbm", "common"},                                                         \
    .only_cells = true,                                                                            \
    .toolchain = &cc65_toolchain,                                                                  \
    .toolchain_settings = &(const Cc65Settings){                                                   \
        .system = "vic20",                                                                         \
        .config = "vic20/vic20.cfg",                                                               \
        .start = #first,                                                                           \
        .memory_end = (end) - (stack),                                                             \
        .link_options = (const char *const[]){"-D", "__HIMEM__=" #end,                             \
                                              "-D", "__STACKSIZE__=" #stack, NULL},                \
    },                                                                                             \
    .emulator = &vice_emulator,                                                                    \
    .emulator_settings = &(const ViceSettings){                                                    \
        .program = "xvic",                                                                         \
        .section = "VIC20",                                                                        \
        .rom_folder = "VIC20", .joystick_port = 1,                                                                     \
        .roms = vice_vic20_roms,                                                                   \
        .options = {"-memory", (expansion)},                                                       \
        .basic_start = (first),                                                                    \
    },                                                                                             \
}
/* clang-format on */

const Target target_vic20 = VIC20("unexpanded", "none", 0x1001, 0x1e00, 0x100);
static const Target plus_3k = VIC20("3k", "3k", 0x0401, 0x1e00, 0x100);
static const Target plus_8k = VIC20("8k", "8k", 0x1201, 0x4000, 0x200);
static const Target plus_16k = VIC20("16k", "16k", 0x1201, 0x6000, 0x400);
static const Target plus_24k = VIC20("24k", "24k", 0x1201, 0x8000, 0x400);

static const Target *const models[] = {&target_vic20, &plus_3k,  &plus_8k,
                                       &plus_16k,     &plus_24k, NULL};
