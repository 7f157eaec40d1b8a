#include "art/machine.h"

#include "art/machine_colors.h"

#define VIC2_SPRITES                                                                               \
    .capability = "one colour, or three in pixels two wide with two of those shared by all",       \
    .tile_width = 24, .tile_height = 21, .step = 1, .modes = {{1, 1, 1, 0}, {2, 1, 2, 0x01}},      \
    .tile_bytes = 64, .tile_limit = 128, .sprite_limit = 64
#define VIC2_COLORS                                                                                \
    .renditions = {c64_vice, c64_colodore, c64_pepto, c64_saturated}, .color_count = 16,           \
    .color_step = 1

/* clang-format off */
static const ArtMachine machines[] = {
    {"c64", "the C64", VIC2_SPRITES, VIC2_COLORS},
    {"c128", "the C128", VIC2_SPRITES, VIC2_COLORS},
    {"mega65", "the MEGA65", VIC2_SPRITES, .channel_bits = 8, .missing_bits = 0x010000},
    {"vic20", "the VIC-20", "one of eight colours in each 8x8 cell",
     .tile_width = 8, .tile_height = 8, .step = 8, .modes = {{1, 1, 1, 0}},
     .renditions = {vic20_vice, vic20_saturated}, .color_count = 8, .color_step = 1,
     .tile_bytes = 8, .tile_limit = 159, .sprite_limit = 64},
    {"pet", "the PET", "one colour, in pixels of 4x4",
     .tile_width = 16, .tile_height = 16, .step = 4, .modes = {{4, 4, 1, 0}},
     .renditions = {pet_vice}, .color_count = 1, .color_step = 1,
     .tile_bytes = 4, .tile_limit = 254, .sprite_limit = 32, .usual_shapes = 16},
    {"atari8", "the Atari", "one colour, in pixels two wide",
     .tile_width = 16, .tile_height = 16, .step = 1, .modes = {{2, 1, 1, 0}},
     .renditions = {atari_pal}, .color_count = G_N_ELEMENTS(atari_pal), .color_step = 2,
     .tile_bytes = 16, .tile_limit = 255, .sprite_limit = 32, .usual_shapes = 48},
    {"nes", "the NES", "three colours in each 8x8 tile, from four palettes",
     .tile_width = 8, .tile_height = 8, .step = 1, .modes = {{1, 1, 2, 0}},
     .renditions = {nes_fceux}, .color_count = 64, .color_step = 1,
     .palettes = 4, .palette_size = 3, .planar = true,
     .tile_bytes = 16, .tile_limit = 254, .sprite_limit = 64, .flip_styles = {0x40, 0x80}},
    {"x16", "the X16", "15 of 4,096 colours, from seven palettes",
     .tile_width = 16, .tile_height = 16, .step = 1, .modes = {{1, 1, 4, 0}},
     .channel_bits = 4, .palettes = 7, .palette_size = 15,
     .tile_bytes = 128, .tile_limit = 223, .sprite_limit = 128, .flip_styles = {0x01, 0x02}},
    {"web", "the web", "239 colours between them",
     .tile_width = 16, .tile_height = 16, .step = 1, .modes = {{1, 1, 8, 0}},
     .channel_bits = 8, .palettes = 1, .palette_size = 239, .value_offset = 15,
     .tile_bytes = 256, .tile_limit = 255, .sprite_limit = 255},
};
/* clang-format on */

const ArtMachine *art_machine_find(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(machines); i++) {
        if (g_str_equal(machines[i].name, name)) {
            return &machines[i];
        }
    }
    g_error("the target %s has no description of its sprites", name);
}

unsigned art_machine_colors(const ArtMachine *machine) {
    if (machine->palettes) {
        return machine->palette_size;
    }
    return (1U << MAX(machine->modes[0].bits, machine->modes[1].bits)) - 1;
}
