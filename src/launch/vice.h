/* VICE, for the Commodore targets. */
#pragma once

#include "launch/emulator.h"

#define VICE_OPEN_ROMS "/usr/share/open-roms/C64/"

enum { VICE_MAX_OPTIONS = 6 };

typedef struct {
    const char *option;   /* that names it on the command line */
    const char *resource; /* that names it in vicerc; may be NULL */
    const char *original; /* the file that VICE looks for by default */
    const char *free;     /* its stand-in: a full path, or the name of one of our stubs */
    const char *original_ntsc, *free_ntsc; /* where they differ */
    /* With a size, the stand-in is made for the run: blank if `free` is NULL, and otherwise of two
     * halves, from the start of that file and from `second_half`. */
    size_t size, second_half;
    bool swaps_cases; /* in its second half, as the first PET's character ROM does */
} ViceRom;

typedef struct {
    const char *program;
    const char *section;                            /* of vicerc */
    const char *rom_folder;                         /* below each folder of VICE's search path */
    const ViceRom *roms;                            /* up to one with no option */
    const char *options[VICE_MAX_OPTIONS + 1];      /* that choose the model */
    const char *stub_options[VICE_MAX_OPTIONS + 1]; /* to go with the stand-ins */
    const char *screenshot_option;                  /* if not -exitscreenshot */
    uint16_t basic_start;
    unsigned joystick_port; /* the one that input_read reads; 0 if there is none */
} ViceSettings;

extern const Emulator vice_emulator;

/* Adds options for the user's ROMs if all are where VICE would look, or else for the free ones:
 * the two kinds do not work together. */
bool vice_add_roms(const Run *run, GStrvBuilder *arguments, GError **error);

/* Puts that joystick on the arrow keys and right Ctrl, unless the user has set up any. */
bool vice_add_joystick(const Run *run, GStrvBuilder *arguments, GError **error);

/* The user's vicerc; empty if there is none. */
GKeyFile *vice_user_config(void);

/* Whether those ROMs are stubs, with no BASIC and little KERNAL. */
bool vice_uses_stubs(const Run *run);

/* Where the originals belong. */
char *vice_rom_folder(const Run *run);
