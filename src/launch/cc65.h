/* The cc65 suite, for every 6502 target. */
#pragma once

#include "launch/cc65_areas.h"
#include "launch/target.h"

typedef struct {
    const char *system;  /* cc65's name for the machine */
    const char *config;  /* below runtime/, in place of cc65's default configuration; may be NULL */
    const char *start;   /* the start address that this takes, for ld65's -S; may be NULL */
    uint32_t memory_end; /* the first address that the default configuration cannot fill */
    const char *const *link_options; /* for that configuration, up to a NULL; may be NULL */
    const Cc65Area *areas; /* in place of memory_end, where memory is in parts; may be NULL */
} Cc65Settings;

extern const Toolchain cc65_toolchain;
