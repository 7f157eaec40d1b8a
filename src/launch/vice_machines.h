/* The ROM sets of the machines whose stand-ins are our own stubs, for ViceSettings.roms. */
#pragma once

#include "launch/vice.h"

extern const ViceRom vice_vic20_roms[], vice_c128_roms[];
extern const ViceRom vice_pet2001_roms[], vice_pet3032_roms[], vice_pet4032_roms[],
    vice_pet8032_roms[];
