/* Looks for the other programs that each part of Spriteloom needs. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char *job; /* such as "run c64" */
    bool ready;
    char *detail; /* what was found, or what is missing and where to get it */
} Finding;

/* Returns an array of Finding, which frees them. */
GArray *doctor_examine(void);
