/* Says by how much a program is too big, on a machine whose memory is in several parts. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *name; /* NULL ends a list */
    uint32_t size;
    const char *segments; /* those that it holds, between bars */
} Cc65Area;

/* Fails if the map of a failed link shows that an area is too small. */
bool cc65_check_areas(const Cc65Area *areas, const char *map_file, const char *target,
                      GError **error);
