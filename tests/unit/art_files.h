/* Writes art files from their formats' descriptions, for the importers to read. */
#pragma once

#include "art/import.h"
#include "testing.h"

/* Appends little-endian numbers. Each letter of `sizes` is b, w or l for an argument of 1, 2 or 4
 * bytes, s for an Aseprite string, or a digit for so many zero bytes. */
void put(GByteArray *to, const char *sizes, ...);

void save(const char *path, const GByteArray *bytes);

/* Fails the test unless it imports. */
Artwork *imported(const char *path, ImportOptions options);

void assert_refused(const char *path, ImportOptions options, const char *message);

/* As 0xRRGGBBAA. */
uint32_t pixel_of(const Artwork *artwork, unsigned frame, unsigned x, unsigned y);

/* Each prefix of the file, and seeded changes to it, must import or fail with a message. */
void assert_survives_damage(const char *path, const GByteArray *file);
