/* VICE, for the Commodore targets. */
#pragma once

#include "launch/target.h"

enum { VICE_MAX_ROMS = 6 };

typedef struct {
    const char *option;   /* that names it on the command line */
    const char *resource; /* that names it in vicerc */
    const char *original; /* the file that VICE looks for by default */
    const char *free;     /* the path of its stand-in */
} ViceRom;

typedef struct {
    const char *program;
    const char *section;    /* of vicerc */
    const char *rom_folder; /* below each folder of VICE's search path */
    ViceRom roms[VICE_MAX_ROMS + 1];
    const char *rom_remedy;
    uint16_t basic_start;
} ViceSettings;

extern const Emulator vice_emulator;

/* Adds options for the user's ROMs if all are where VICE would look, or else for the free ones:
 * the two kinds do not work together. */
bool vice_add_roms(const ViceSettings *settings, GStrvBuilder *arguments, GError **error);
