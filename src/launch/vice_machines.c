#include "launch/vice_machines.h"

#define FONT VICE_OPEN_ROMS "chargen"

enum { KB = 1024 };

/* clang-format off */
const ViceRom vice_vic20_roms[] = {
    {"-kernal", "KernalName", "kernal.901486-07.bin", .free = "vic20",
     .original_ntsc = "kernal.901486-06.bin"},
    {"-basic", "BasicName", "basic-901486-01.bin", .size = 8 * KB},
    {"-chargen", "ChargenName", "chargen-901460-03.bin", .free = FONT},
    {0},
};

/* x128 does not start without the national ROMs, though it uses only one set. */
#define C128_KERNAL(nation) {"-kernal" nation, "KernalIntName", "kernal-318020-05.bin", .free = "c128"}
#define C128_FONT(option) {option, "ChargenIntName", "chargen-390059-01.bin", .free = FONT, .size = 8 * KB}

const ViceRom vice_c128_roms[] = {
    C128_KERNAL(""), C128_KERNAL("de"), C128_KERNAL("fi"), C128_KERNAL("fr"),
    C128_KERNAL("it"), C128_KERNAL("no"), C128_KERNAL("se"), C128_KERNAL("ch"),
    C128_FONT("-chargen"), C128_FONT("-chargde"), C128_FONT("-chargfr"),
    C128_FONT("-chargse"), C128_FONT("-chargch"), C128_FONT("-chargno"),
    {"-basiclo", "BasicLoName", "basiclo-318018-04.bin", .size = 16 * KB},
    {"-basichi", "BasicHiName", "basichi-318019-04.bin", .size = 16 * KB},
    {"-kernal64", "Kernal64Name", "kernal64-901227-03.bin", .free = VICE_OPEN_ROMS "kernal"},
    {"-basic64", "Basic64Name", "basic64-901226-01.bin", .free = VICE_OPEN_ROMS "basic"},
    {0},
};

/* A PET's ROMs follow from its model, so vicerc's names, which are for one model, are not read.
 * Its character ROM has the C64's two sets less their reversed halves. */
#define PET_FONT(name) "-chargen", NULL, name, .free = FONT, .size = 2 * KB, .second_half = 2 * KB

const ViceRom vice_pet2001_roms[] = {
    {"-kernal", NULL, "kernal-1.901439-04-07.bin", .free = "pet2001"},
    {"-basic", NULL, "basic-1.901439-09-05-02-06.bin", .size = 8 * KB},
    {"-editor", NULL, "edit-1-n.901439-03.bin", .size = 2 * KB},
    {PET_FONT("characters-1.901447-08.bin"), .swaps_cases = true},
    {0},
};

const ViceRom vice_pet3032_roms[] = {
    {"-kernal", NULL, "kernal-2.901465-03.bin", .free = "pet3032"},
    {"-basic", NULL, "basic-2.901465-01-02.bin", .size = 8 * KB},
    {"-editor", NULL, "edit-2-n.901447-24.bin", .size = 2 * KB},
    {PET_FONT("characters-2.901447-10.bin")},
    {0},
};

/* VICE cannot start a program on the 60 Hz editor ROMs, so for that rate no original is found. */
#define BASIC_4_ROMS(stub, editor)                                                                 \
    {"-kernal", NULL, "kernal-4.901465-22.bin", .free = stub "-50", .free_ntsc = stub "-60"},      \
    {"-basic", NULL, "basic-4.901465-23-20-21.bin", .size = 12 * KB},                              \
    {"-editor", NULL, editor, .original_ntsc = "", .size = 2 * KB},                                \
    {PET_FONT("characters-2.901447-10.bin")},                                                      \
    {0}

const ViceRom vice_pet4032_roms[] = {
    BASIC_4_ROMS("pet4032", "edit-4-40-n-50Hz.901498-01.bin"),
};
const ViceRom vice_pet8032_roms[] = {
    BASIC_4_ROMS("pet8032", "edit-4-80-b-50Hz.901474-04_.bin"),
};
/* clang-format on */
