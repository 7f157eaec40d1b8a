/* Commodore program files: a load address, then the bytes that go there. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum {
    PRG_BASIC,        /* starts with RUN, and stays in the interpreter */
    PRG_SYS_LINE,     /* starts with RUN; its first line calls `entry` */
    PRG_MACHINE_CODE, /* loads elsewhere than BASIC's programs, and starts at `entry` */
} PrgKind;

typedef struct {
    PrgKind kind;
    uint16_t load, entry;
    uint16_t first_link; /* of a BASIC program: the word at `load` once it is in memory */
} Prg;

/* `name` is for the message. */
bool prg_inspect(const char *name, GBytes *file, uint16_t basic_start, Prg *prg, GError **error);
