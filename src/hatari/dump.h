/* A wish for a file of all RAM, from address 0. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t frame;   /* as it ends; 0 for the last */
    const char *path; /* points into the text */
} Dump;

/* Reads "FRAME:FILE" or "FILE". */
bool dump_parse(const char *text, Dump *dump, GError **error);
