/* The art among a build's sources. */
#pragma once

#include "launch/build.h"

/* What a program includes for all of its art. Each file's stem and ".h" does as well. */
#define BUILD_ART_NAME "spriteloom_art"

/* Whether it is named as art is, or is an atlas's folder. */
bool build_is_art(const char *path);

typedef struct {
    char *folder;           /* of the headers; NULL if there is no art */
    unsigned shapes_needed; /* see art_bank_shapes_needed */
} BuildArt;

/* Converts the art among `sources` below the folder `scratch`. Returns the sources to compile: the
 * art's data first, and then the others. */
GStrv build_art_convert(const BuildRequest *request, GStrv sources, const char *scratch,
                        BuildArt *art, const Reporter *reporter, GError **error);
