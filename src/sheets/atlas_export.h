/* Writes a stream's sprites as indexed PNG sheets and atlas.json, as docs/sheets.md describes. */
#pragma once

#include "base/report.h"

#include <stdbool.h>

#define ATLAS_INDEX_NAME "atlas.json"
#define ATLAS_FORMAT_NAME "spriteloom-atlas"
enum { ATLAS_FORMAT_VERSION = 1 };

typedef struct {
    uint32_t sprites, sheets;
} AtlasTotals;

bool atlas_export(const char *stream, const char *folder, const Reporter *reporter,
                  AtlasTotals *totals, GError **error);
